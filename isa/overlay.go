package isa

// What a linker and an overlay manager agree on.
//
// The linker sends each call that may need a load to a stub. That sets three registers
// which the ABI leaves to it, and jumps to the manager. It also writes a table of
// quadwords: one for each overlay, and one for each region, in order of address.
const (
	// OverlayManager names the function that the stubs jump to.
	OverlayManager = "dma.overlay_manager"
	// StubSuffix follows a function's name in that of its stub.
	StubSuffix = ".stub"
	// OverlayImage names the doubleword that holds the address of the executable in
	// main memory. The linker defines it, as GNU ld does for its own manager.
	OverlayImage = "_EAR_"

	OverlayRegionsReg Reg = 77 // points to the first region's quadword
	OverlayReg        Reg = 78 // points to the callee's overlay
	OverlayCalleeReg  Reg = 79
)

// The words of an overlay's quadword.
const (
	OverlayRegion  = iota // points to its region
	OverlayAddress        // in the local store
	OverlayBytes          // a multiple of 16
	OverlayOffset         // in the executable
)

// The words of a region's quadword. The first and the last region stand for the code
// that never leaves. The first is also that code's overlay, and the occupant of both,
// so the manager always finds it present.
const (
	RegionOccupant = iota // points to the overlay that is there, or is 0
	RegionEnd
)
