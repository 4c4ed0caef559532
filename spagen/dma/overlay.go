package dma

import "github.com/spagen/spu/spagen"

// Overlay puts functions in the overlay of that name. The overlays of a region take
// turns in one part of the local store, which is as large as the largest of them.
// Both names are identifiers.
//
// In a [Program], a generator's -exe flag links them with a manager, which loads an
// overlay from the executable in main memory when a call or a return needs it. For
// code that is linked with C, the -ldscript flag writes a script for GNU ld, which
// adds its own manager. [spagen.Module.Partition] chooses overlays automatically.
//
// The functions must have the standard ABI. Data, constants and all other functions
// stay in the local store.
func Overlay(region, name string, funcs ...*spagen.Func) {
	for _, f := range funcs {
		if f.Section != "" {
			f.Module().Errorf("a function of overlay %s is already in section %s", name, f.Section)
		}
		f.Section = ".overlay." + region + "." + name
	}
}
