package saraf.web.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.Headers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GuardTest {
    private final Guard loopback = Guard.forLoopback();
    private final Guard network = Guard.forNetwork("secret");

    @ParameterizedTest
    @ValueSource(strings = {"localhost:8080", "LocalHost", "127.0.0.1:9000", "[::1]:8080"})
    void loopbackAnswersToItsOwnNamesOnAnyPort(String host) {
        assertThat(loopback.admit(headers("Host", host), "/events")).isEqualTo("events");
    }

    @ParameterizedTest
    @ValueSource(strings = {"example.com", "localhost.example.com", "127.0.0.1.example.com", "pi.local", ""})
    void loopbackRefusesNamesThatAnotherSiteCouldOwn(String host) {
        assertThatThrownBy(() -> loopback.admit(headers("Host", host), "/")).hasMessageContaining("that name");
    }

    @ParameterizedTest
    @ValueSource(strings = {"192.0.2.7:8080", "raspberrypi:8080", "pi-3.local:8080", "[2001:db8::1]:8080"})
    void theNetworkAnswersToAddressesAndLocalNames(String host) {
        assertThat(network.admit(headers("Host", host), "/secret/")).isEmpty();
    }

    @Test
    void aTokenDoesNotExcuseAPublicName() {
        assertThatThrownBy(() -> network.admit(headers("Host", "pi.local.example.com"), "/secret/"))
                .hasMessageContaining("that name");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/events", "/secre/", "/secrets/", "/SECRET/", "//secret/", ""})
    void theNetworkNeedsTheWholeToken(String path) {
        assertThatThrownBy(() -> network.admit(headers("Host", "localhost"), path))
                .hasMessageContaining("needs its token");
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://example.com", "http://localhost:3000", "null"})
    void anotherOriginIsRefused(String origin) {
        assertThatThrownBy(() -> loopback.admit(headers("Host", "localhost:8080", "Origin", origin), "/undo"))
                .hasMessageContaining("Other sites");
    }

    @Test
    void anotherSiteMayLinkToThePageButNotEmbedIt() {
        Headers link = headers("Host", "localhost", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "document");
        Headers image = headers("Host", "localhost", "Sec-Fetch-Site", "cross-site", "Sec-Fetch-Dest", "image");
        assertThat(loopback.admit(link, "/")).isEmpty();
        assertThatThrownBy(() -> loopback.admit(image, "/events")).hasMessageContaining("Other sites");
    }

    private static Headers headers(String... namesAndValues) {
        Headers headers = new Headers();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            headers.add(namesAndValues[i], namesAndValues[i + 1]);
        }
        return headers;
    }
}
