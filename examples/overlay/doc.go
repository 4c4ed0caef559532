// Package overlay is a program with more code than the local store holds: a hash of
// many long stages, which take turns in two regions.
//
// Its outputs are large, so its test makes them. By hand:
//
//	go run gen.go -o /tmp/hash.o -ldscript /tmp/hash.ld
//	spu-elf-ld -T /tmp/hash.ld -o /tmp/hash.elf /tmp/hash.o
//	spagen run /tmp/hash.elf --arg 1
package overlay
