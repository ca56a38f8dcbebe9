package saraf.sensor;

import saraf.sensor.driver.Gpio;
import saraf.sensor.driver.Sensor;
import saraf.sensor.i2c.Ads1115;
import saraf.sensor.i2c.Adxl345;
import saraf.sensor.i2c.Bh1750;
import saraf.sensor.i2c.Bme280;
import saraf.sensor.i2c.DescribedChip;
import saraf.sensor.i2c.Hts221;
import saraf.sensor.i2c.Lps25h;
import saraf.sensor.i2c.Lsm9ds1;
import saraf.sensor.i2c.Lsm9ds1Compass;
import saraf.sensor.i2c.Mpu6050;
import saraf.sensor.i2c.Sht3x;
import saraf.sensor.i2c.Tcs34725;
import saraf.sensor.stream.LineStream;
import saraf.sensor.stream.Microphone;
import saraf.toml.Section;

/** Every {@code type} of sensor. */
enum SensorType {
    MPU6050,
    ADXL345,
    LSM9DS1,
    LSM9DS1_COMPASS,
    BME280,
    BMP280,
    SHT3X,
    HTS221,
    LPS25H,
    TCS34725,
    BH1750,
    ADS1115,
    REGISTERS,
    GPIO,
    STREAM,
    MICROPHONE;

    static Sensor make(Section table, long rate) {
        table.require("type", "\"mpu6050\"");
        Sensor sensor =
                switch (table.constant("type", MPU6050)) {
                    case MPU6050 -> new Mpu6050(table, rate);
                    case ADXL345 -> new Adxl345(table, rate);
                    case LSM9DS1 -> new Lsm9ds1(table, rate);
                    case LSM9DS1_COMPASS -> new Lsm9ds1Compass(table);
                    case BME280 -> Bme280.withHumidity(table);
                    case BMP280 -> Bme280.withoutHumidity(table);
                    case SHT3X -> new Sht3x(table);
                    case HTS221 -> new Hts221(table);
                    case LPS25H -> new Lps25h(table);
                    case TCS34725 -> new Tcs34725(table);
                    case BH1750 -> new Bh1750(table);
                    case ADS1115 -> new Ads1115(table, rate);
                    case REGISTERS -> new DescribedChip(table);
                    case GPIO -> new Gpio(table);
                    case STREAM -> new LineStream(table, rate);
                    case MICROPHONE -> new Microphone(table, rate);
                };
        table.refuseOthers();
        return sensor;
    }
}
