// Package overlay is a program with more code than the local store holds: a hash of
// many long stages, which take turns in two regions.
//
// Its executable is large, so its test makes it. By hand:
//
//	go run gen.go -exe hash.elf
//	spagen run hash.elf --arg 1
package overlay
