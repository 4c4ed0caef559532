package debuginfo

import (
	"slices"

	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/pipeline/mach"
)

// The instructions of a call frame program.
const (
	frameNop             = 0x00
	frameAdvance2        = 0x03
	frameOffsetExtended  = 0x05
	frameRestoreExtended = 0x06
	frameRegister        = 0x09
	frameDefine          = 0x0c
	frameDefineOffset    = 0x0e
	frameOffsetSigned    = 0x11 // later than DWARF 2, but $0 lies above the frame and GCC does the same
	frameAdvance         = 0x40 // with the distance in its low bits
	shortAdvance         = 0x3f
)

const (
	linkReg  = 0
	stackReg = 1
)

// commonFrame says what holds at the entry of every function: the frame's address is $1.
func (w *writer) commonFrame() {
	s := w.frame
	w.frameEntry(func() {
		s.word(-1)    // a common entry
		s.bytes(1, 0) // its version, and no augmentation
		s.unsigned(object.InstBytes)
		s.signed(-object.QuadBytes)
		s.bytes(linkReg, frameDefine, stackReg, 0)
	})
}

func (w *writer) functionFrame(f *object.Func) {
	s := w.frame
	w.frameEntry(func() {
		s.address(s.Section, 0)
		s.address(f.Symbol.Section, f.Offset(0))
		s.word(f.Symbol.Size)
		var state mach.Unwind
		for _, next := range f.Unwind {
			w.changeFrame(state, next)
			state = next
		}
	})
}

func (w *writer) frameEntry(body func()) {
	w.frame.sized(func() {
		for body(); w.frame.len()%addressBytes != 0; {
			w.frame.bytes(frameNop)
		}
	})
}

func (w *writer) changeFrame(from, to mach.Unwind) {
	s := w.frame
	if insts := to.Index - from.Index; insts > shortAdvance {
		s.bytes(frameAdvance2)
		s.half(insts)
	} else if insts > 0 {
		s.bytes(frameAdvance | byte(insts))
	}
	if to.Frame != from.Frame {
		s.bytes(frameDefineOffset)
		s.unsigned(int(to.Frame))
	}
	for _, old := range from.Saved {
		if !slices.ContainsFunc(to.Saved, func(kept mach.Saved) bool { return kept.Reg == old.Reg }) {
			s.bytes(frameRestoreExtended, byte(old.Reg))
		}
	}
	for _, saved := range to.Saved {
		if !slices.Contains(from.Saved, saved) {
			w.save(saved)
		}
	}
}

func (w *writer) save(saved mach.Saved) {
	s := w.frame
	switch below := int(-saved.Offset) / object.QuadBytes; {
	case saved.InReg:
		s.bytes(frameRegister, byte(saved.Reg), byte(saved.Holder))
	case below < 0:
		s.bytes(frameOffsetSigned, byte(saved.Reg))
		s.signed(below)
	default:
		s.bytes(frameOffsetExtended, byte(saved.Reg))
		s.unsigned(below)
	}
}
