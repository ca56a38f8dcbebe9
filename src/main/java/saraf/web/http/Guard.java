package saraf.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import java.security.MessageDigest;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Decides who may ask. Other machines are kept out by a token, which is the first part of every path: a cookie would
 * also be sent to every other server on the same host. Other web sites in the user's own browser are kept out by the
 * Host and Origin headers, which their scripts cannot set.
 */
public final class Guard {
    private static final String PORT = "(:\\d{1,5})?";
    private static final Pattern THIS_MACHINE = Pattern.compile("(localhost|127(\\.\\d{1,3}){3}|\\[::1])" + PORT);

    /** Addresses, and the names that no public DNS server can point at this machine. */
    private static final Pattern THIS_NETWORK = Pattern.compile("(\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+]|[\\w-]+"
            + "|[\\w.-]+\\.(local|lan|home|internal|localdomain|home\\.arpa))" + PORT);

    private final Pattern hosts;
    private final String root;

    private Guard(Pattern hosts, String root) {
        this.hosts = hosts;
        this.root = root;
    }

    public static Guard forLoopback() {
        return new Guard(THIS_MACHINE, "/");
    }

    public static Guard forNetwork(String token) {
        return new Guard(THIS_NETWORK, "/" + token + "/");
    }

    /** The path of the page itself. */
    public String root() {
        return root;
    }

    /** Gives what follows the root in a request's path, or throws a {@link Refusal}. */
    String admit(Headers headers, String path) {
        List<String> named = headers.getOrDefault("Host", List.of());
        String host = named.size() == 1 ? named.get(0).toLowerCase(Locale.ROOT) : "";
        if (!hosts.matcher(host).matches()) {
            throw new Refusal(403, "This device does not answer to that name. Open the link that it printed.");
        }
        if (comesFromAnotherSite(headers, host)) {
            throw new Refusal(403, "Other sites may not use this device. Open the link that it printed.");
        }
        String start = path.substring(0, Math.min(path.length(), root.length()));
        if (!MessageDigest.isEqual(start.getBytes(UTF_8), root.getBytes(UTF_8))) {
            throw new Refusal(
                    403,
                    "This page needs its token. Open the whole link that the device printed, with its last slash.");
        }
        return path.substring(root.length());
    }

    private static boolean comesFromAnotherSite(Headers headers, String host) {
        String origin = headers.getFirst("Origin");
        if (origin != null) {
            return !origin.equalsIgnoreCase("http://" + host);
        }
        // Images, scripts and frames are fetched without an Origin. Following a link to the page is allowed.
        String site = headers.getFirst("Sec-Fetch-Site");
        return site != null
                && !site.equals("same-origin")
                && !site.equals("none")
                && !"document".equals(headers.getFirst("Sec-Fetch-Dest"));
    }
}
