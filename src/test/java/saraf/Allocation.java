package saraf;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import javax.management.JMException;
import javax.management.ObjectName;

/** Counts the bytes that the calling thread allocates. */
public final class Allocation {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Allocation() {}

    /**
     * Every byte allocated by twice {@code times} runs of {@code step}, after {@code times} runs in which classes load.
     * The optimising compiler is held back meanwhile, as on a device: a thread that sends a method to it allocates the
     * string constants of that method's class.
     */
    public static long bytes(int times, Runnable step) {
        allocatedBy(times, step);
        tellCompiler("compilerDirectivesAdd", "src/test/resources/no-c2.json");
        try {
            return allocatedBy(2 * times, step);
        } finally {
            tellCompiler("compilerDirectivesRemove");
        }
    }

    private static void tellCompiler(String command, String... arguments) {
        try {
            Object[] parameters = arguments.length == 0 ? new Object[0] : new Object[] {arguments};
            String[] types = arguments.length == 0 ? new String[0] : new String[] {String[].class.getName()};
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(new ObjectName("com.sun.management:type=DiagnosticCommand"), command, parameters, types);
        } catch (JMException e) {
            throw new IllegalStateException(e);
        }
    }

    private static long allocatedBy(int times, Runnable step) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < times; i++) {
            step.run();
        }
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }
}
