package dma

import "github.com/spagen/spu/spagen"

// Overlay puts functions in the overlay of that name. The overlays of a region take
// turns in one part of the local store, which is as large as the largest of them.
// Both names are identifiers.
//
// Link the object with GNU ld and the script from the generator's -ldscript flag.
// The linker adds its overlay manager, which loads an overlay when a call or a
// return needs it. The functions must have the standard ABI. Data, constants and
// all other functions stay in the local store.
func Overlay(region, name string, funcs ...*spagen.Func) {
	for _, f := range funcs {
		if f.Section != "" {
			f.Module().Errorf("a function of overlay %s is already in section %s", name, f.Section)
		}
		f.Section = ".overlay." + region + "." + name
	}
}
