# Two poses taught by buttons, and the LEDs as the kernel sees them through faults, SIGTERM and a restart.
. ./steps.sh

teach() {
  press "$1"
  sleep 2
  release "$1"
  await "$2 is taught by button $1" grep -qs ",$2" state/examples.csv
}

# The meter reports the loop's bytes every 500 ticks. A class that is first used in a tick allocates as it loads; to
# find which, run with SARAF_JAVA_OPTIONS=-Xlog:class+load:stderr:time,tid.
windows() { grep -c Loop: log; }
never_allocated() { ! grep Loop: log | grep -v "Loop: 0 bytes"; }
pass_windows() {
  end=$(($(windows) + $1))
  await "$(($1 * 500)) ticks pass while $2" eval '[ "$(windows)" -ge $end ]'
}

start run tilt.toml --state state --verbose
await "its loop runs" said Loop:
teach 5 flat
upright
teach 6 upright
await "upright lights its LED" leds "0 1"
flat
await "flat lights its LED" leds "1 0"

while :; do upright; sleep 1; flat; sleep 1; done &
tilting=$!
pass_windows 4 "it decides and switches the LEDs"
kill $tilting
flat
press 5
pass_windows 2 "it records"
release 5
await "flat is still known" leds "1 0"
pass_windows 2 "it retrains and saves"
expect "the loop has allocated nothing since its first tick" never_allocated

unplug
await "unplugging turns the LEDs off" leds "0 0"
await "and is reported" said "does not answer"
pass_windows 1 "it is unplugged"
expect "the meter sees the one message of that fault" eval '! never_allocated'
replug
upright
await "it carries on when replugged" leds "0 1"

poke 0x68 0x1a 0
await "a chip that has lost a setting is set up again" eval '[ "$(/usr/sbin/i2cget -y 1 0x68 0x1a)" = 0x03 ]'
await "and it carries on" leds "0 1"

# A pin that is let go reads 0 here, but stays lit on a Pi, so ask the kernel what was last written to it.
mount -t tracefs trace /sys/kernel/tracing
echo 1 >/sys/kernel/tracing/events/gpio/gpio_value/enable
flat
await "flat lights its LED again" leds "1 0"
lit=$(grep 'set 1' /sys/kernel/tracing/trace | tail -n 1 | sed 's/.*gpio_value: //; s/ .*//')
kill $saraf
expect "SIGTERM ends it" exits_with 143
expect "and turns the LED off" eval 'grep "gpio_value: $lit set" /sys/kernel/tracing/trace | tail -n 1 | grep -q "set 0"'

upright
start run tilt.toml --state state
await "after a restart it knows upright" leds "0 1"
flat
await "and flat" leds "1 0"
kill $saraf
wait
