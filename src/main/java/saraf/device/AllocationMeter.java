package saraf.device;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import org.tinylog.Logger;

/** Under {@code --verbose}, counts what the loop allocates, so that anyone can check it on their own board. */
final class AllocationMeter implements DeviceThreads.Step {
    private static final int TICKS_A_REPORT = 500;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final DeviceThreads device;
    private long ticks;
    private long bytes;

    private AllocationMeter(DeviceThreads device) {
        this.device = device;
    }

    static DeviceThreads.Step ifVerbose(DeviceThreads device) {
        return Logger.isDebugEnabled() ? new AllocationMeter(device) : device::tick;
    }

    @Override
    public boolean take() {
        long before = threads.getCurrentThreadAllocatedBytes();
        boolean goesOn = device.tick();
        bytes += threads.getCurrentThreadAllocatedBytes() - before;
        if (++ticks % TICKS_A_REPORT == 0) {
            Logger.debug(
                    "Loop: {} bytes allocated in the last {} ticks; {} ticks missed in all.",
                    bytes,
                    TICKS_A_REPORT,
                    device.missedTicks());
            bytes = 0;
        }
        return goesOn;
    }
}
