# doctor and init, and a second chip beside the first, under both the 64-bit and the 32-bit Java.
. ./steps.sh

# A BMP280's identity, its calibration, and counts that stand for 25.0825 degrees and 1006.5326 hPa.
poke 0x76 0xd0 0x58
poke 0x76 0x88 0x70 0x6b 0x43 0x67 0x18 0xfc 0x7d 0x8e 0x43 0xd6 0xd0 0x0b 0x27 0x0b 0x8c 0 0xf9 0xff 0x8c 0x3c 0xf8 0xc6 0x70 0x17
poke 0x76 0xf7 0x65 0x5a 0xc0 0x7e 0xed 0

writes=/sys/module/test_bus/parameters/writes
echo 0 >$writes
start doctor
expect "doctor finds no fault" exits_with 0
expect "and lists both chips" said "0x68 mpu6050; 0x76 bmp280"
expect "on a board that Pi4J does not know" said "Compute Module 5 Lite"
cat log

start init occupancy
expect "init writes a recipe" exits_with 0
expect "with the chip that it found" grep -qx 'type = "bmp280"' occupancy.toml
expect "and neither wrote a register" [ "$(cat $writes)" = 0 ]

echo 'maker:x:1000:1000::/tmp:/bin/sh' >/etc/passwd
mount -o remount,noexec /tmp
su -p maker -c "PATH=$PATH saraf doctor" >log 2>&1
expect "doctor fails for a user outside the groups" [ $? = 2 ]
expect "and gives the cure for pins" said "sudo usermod -aG gpio maker"
expect "for I2C" said "sudo usermod -aG i2c maker"
expect "and for a temporary folder that runs nothing" said "mounted noexec"
mount -o remount,exec /tmp

SARAF="/usr/lib/jvm/java-17-openjdk-armhf/bin/java -jar /usr/share/saraf/saraf.jar"
start doctor two-chips.toml
await "on armhf, doctor lights the LED" leds "1 0"
await "and asks for the button" said 'Press "flat"'
press 5
expect "and finds no fault" exits_with 0
expect "and shows both chips' readings" said "az 1  temperature 25.083  pressure 1006.533"
expect "and times the bus" said "a sample takes"
release 5
cat log

unset SARAF
start record two-chips.toml --label flat --seconds 1 -o both.csv
expect "on arm64, record reads both chips" exits_with 0
expect "exactly" grep -q "1,25.0825,1006.5326" both.csv
