# All that the emulated Pi must show, in one boot.
set -e
sh device.sh
sh actions.sh
sh doctor.sh
mkdir arm64
java -cp /usr/share/saraf/saraf.jar:. Train arm64
diff -r here arm64
echo "ok: the same model bytes on arm64"
