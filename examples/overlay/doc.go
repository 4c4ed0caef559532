// Package overlay is a program with more code than the local store holds: a hash of
// many long stages, which take turns in two regions.
//
// Its outputs are large, so its test makes them. By hand:
//
//	go run gen.go -o hash.o -ldscript hash.ld
//	spu-elf-ld -T hash.ld -o hash.elf hash.o
//	spagen run hash.elf --arg 1
package overlay
