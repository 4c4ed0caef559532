package flow

import (
	"slices"

	"github.com/spagen/spu/isa"
)

// Lifting takes a frame away or moves it, so no other function may count on where it
// lies. These are the ways in which hand-written code does.

// mayPassOnStack reports whether the function may leave arguments above its $1 for a
// callee, which would not find them under the frame that the compiler adds.
func (fr *frame) mayPassOnStack() bool {
	// Only a struct that is too large for the registers is copied there through a pointer.
	const largeStruct = 1024
	return slices.ContainsFunc(fr.atCalls, func(sp int32) bool {
		first := sp + firstStackArg
		if fr.escapes && fr.lowest <= first {
			return -first >= largeStruct
		}
		return fr.stored[first] && !fr.loaded[first]
	})
}

// keepsBelowCalls reports whether the function has data where a callee's frame goes.
func (fr *frame) keepsBelowCalls() bool {
	if len(fr.atCalls) == 0 {
		return false
	}
	sp := slices.Max(fr.atCalls)
	return fr.holdsAnothers || fr.escapes && -isa.LocalStoreSize < fr.lowest && fr.lowest < sp ||
		slices.ContainsFunc(fr.offsets, func(offset int32) bool { return offset < sp && (fr.loaded[offset] || fr.stored[offset]) })
}

func (fr *frame) misusesLinkSlot() bool {
	slot := fr.slots[linkSlot]
	return slot != 0 && fr.unlike[slot]
}

// noteInherited takes what is live at the function's entry.
func (fr *frame) noteInherited(live *set) {
	for _, offset := range fr.offsets {
		if live.has(fr.slots[offset]) || fr.loaded[offset] && !fr.stored[offset] {
			fr.inherited = append(fr.inherited, offset)
		}
	}
}

// leavesData reports whether the frame holds more at a tail call than registers that are restored.
func (fr *frame) leavesData() bool {
	return slices.ContainsFunc(fr.offsets, func(offset int32) bool { return fr.stored[offset] && fr.left[offset] })
}
