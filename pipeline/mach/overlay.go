package mach

import "strings"

// OverlayPrefix starts the name of an overlay's section, which goes on with REGION.NAME.
const OverlayPrefix = ".overlay."

// What an executable's overlays cost in the local store, beside their code.
const (
	OverlayAlign = 128 // of a region, for the fastest DMA
	StubBytes    = 16  // for each function that is called through the overlay manager
)

// RegionOf gives the region of an overlay's section, or "" for any other section.
// It is valid unless the section is an overlay whose names are no identifiers.
func RegionOf(section string) (region string, valid bool) {
	names, isOverlay := strings.CutPrefix(section, OverlayPrefix)
	if !isOverlay {
		return "", true
	}
	region, name, _ := strings.Cut(names, ".")
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
	return region, region != "" && name != "" && strings.Trim(region+name, letters) == ""
}
