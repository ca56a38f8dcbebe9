# A relay as the kernel sees it. Its device is taught by a Sense HAT and has a servo, for which plain files stand in.
. ./steps.sh

mount -t tmpfs classes /sys/class
pwm=/sys/class/pwm/pwmchip2/pwm2
mkdir -p /sys/class/graphics/fb1 /sys/class/input/event3/device /dev/input $pwm /run/1f00098000.pwm
echo "RPi-Sense FB" >/sys/class/graphics/fb1/name
echo "Raspberry Pi Sense HAT Joystick" >/sys/class/input/event3/device/name
ln -s /run/1f00098000.pwm $pwm/../device
for file in period duty_cycle enable; do echo 0 >$pwm/$file; done
: >/dev/fb1
mkfifo /dev/input/event3
exec 3<>/dev/input/event3

# key CODE VALUE, in octal: a 64-bit kernel's input event.
key() { printf "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1\0\\$1\0\\$2\0\0\0" >&3; }
top_row() { [ "$(od -An -tx2 -N6 /dev/fb1)" = " $1" ]; }
side() { poke 0x68 0x3b 0x20 0 0 0 0 0; }
pulse() { [ "$(cat $pwm/duty_cycle)" = "$1" ]; }
relay() { [ "$(cat "$SIM/sim_gpio16/value")" = "$1" ]; }

teach() {
  $1
  sleep 1
  key 34 1
  sleep 2
  key 34 0
  await "$1 is taught by the joystick" grep -qs ",$1" acting/examples.csv
  key 152 1
  sleep 1
  key 152 0
}

fire() {
  flat
  await "flat is shown" leds "1 0"
  since=$(date +%s)
  upright
  await "upright after flat switches the relay on" relay 0
  expect "once it has lasted four seconds" [ $(($(date +%s) - since)) -ge 4 ]
  await "and turns the servo" pulse 1500000
}

# Every level that is written to the relay, which is the first pin to be set high.
trace=/sys/kernel/tracing
grep -q tracefs /proc/mounts || mount -t tracefs trace $trace
echo 1 >$trace/events/gpio/gpio_value/enable
: >$trace/trace
levels() {
  number=$(sed -n 's/.*gpio_value: \([0-9]*\) set 1/\1/p' $trace/trace | head -n 1)
  sed -n "s/.*gpio_value: $number set //p" $trace/trace | uniq | tr -d '\n'
}

start run actions.toml --state acting
await "the matrix shows the first class" top_row "0396 0000 0000"
expect "and the relay rests high" relay 1
teach flat
teach upright
teach side
await "side is known" eval '[ "$(cat "$SIM/sim_gpio22/value")" = 1 ]'

upright
await "upright lights its LED" leds "0 1"
await "and is on the matrix" top_row "0000 e4e0 0000"
sleep 6
expect "after side, it has never switched the relay" [ "$(levels)" = 1 ]

fire
unplug
await "unplugging switches the relay off" relay 1
await "and releases the servo" pulse 0
replug
await "replugged and still upright, the relay is on again" relay 0

fire
kill $saraf
expect "SIGTERM ends it" exits_with 143
expect "and the relay was on three times, and is left off" [ "$(levels)" = 1010101 ]
expect "the servo is left limp" pulse 0
expect "and the matrix dark" eval '[ -z "$(tr -d "\0" </dev/fb1)" ]'
umount /sys/class
