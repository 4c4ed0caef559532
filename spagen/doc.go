// Package spagen builds functions for the SPU of the Cell processor from typed Go
// calls, software-pipelines their loops and writes them as an ELF object.
package spagen

//go:generate go run ./internal/methodgen
