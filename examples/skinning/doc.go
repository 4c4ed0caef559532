// Package skinning is a whole SPU program that poses a mesh. It streams the vertices through
// the local store, and moves each by a blend of four bones.
package skinning

//go:generate go run gen.go -exe spu/skinning.elf -s spu/skinning.s
