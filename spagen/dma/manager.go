package dma

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen"
)

// The overlay manager stands between a caller and its callee, as an ordinary function
// whose arguments and results are all the registers that could hold any. It loads the
// callee's overlay, and calls it. If the caller is in an overlay too, it loads that
// again before it returns. Package isa has what it expects of the linker.
//
// Under GNU ld, which brings its own manager, nothing calls this one.

const elfMagic = 0x7f454c46

// setUpOverlays adds the manager, and start-up code that tells it where the executable
// lies in main memory. A linker that makes no overlays leaves its symbol at 0.
func setUpOverlays(f *spagen.Func, image func() spagen.U64) {
	m := f.Module()
	defineManager(m.CustomFunc(isa.OverlayManager, spagen.ABI{
		In:    append(spagen.Regs(firstArg, lastArg), isa.OverlayRegionsReg, isa.OverlayReg, isa.OverlayCalleeReg),
		Out:   spagen.Regs(firstArg, lastArg),
		Keep:  spagen.Regs(isa.OverlayCalleeReg+1, isa.NumRegs-1),
		Stack: true,
	}))
	slot := imageSlot(f)
	f.If(slot.Addr().NonZero().Likely(), func() {
		at := image()
		f.Call(m.Helper("dma.halt_unless_given_the_executable", defineImageCheck), at)
		slot.Store(0, at.Splat())
	})
}

func imageSlot(f *spagen.Func) spagen.Ptr[spagen.U64x2] {
	return spagen.Addr[spagen.U64x2](f, f.Module().Extern(isa.OverlayImage).Weak())
}

// defineImageCheck keeps a PPU's mistake from running whatever lies at another address.
func defineImageCheck(f *spagen.Func) {
	f.Section = ".text" // it runs before any overlay can be loaded
	image, tag := Param[spagen.U32x4](f, "image"), NewTag(f.I32(overlayTag))
	image.high.Or(image.low).Heqi(0)
	image.low.Andi(quadBytes - 1).Hlgti(0)
	header := spagen.StackArray[spagen.U32x4](f, 1)
	Get(header, image, f.I32(1), tag)
	Wait(tag)
	header.Load(0).Lane(0).Xor(f.U32(elfMagic)).Hlgti(0)
}

func defineManager(f *spagen.Func) {
	f.Local = true
	f.Configure(func(s *spagen.Settings) { s.NoPipeline = true }) // its loops are short
	var args []spagen.Value
	for _, r := range spagen.Regs(firstArg, lastArg) {
		args = append(args, spagen.Input[spagen.Quad](f, r))
	}
	regions := spagen.Input[spagen.Ptr[spagen.U32x4]](f, isa.OverlayRegionsReg)
	link, callee := spagen.Input[spagen.U32](f, linkRegister), spagen.Input[spagen.U32](f, isa.OverlayCalleeReg)
	overlay := spagen.Input[spagen.U32](f, isa.OverlayReg)

	// Resident code needs nothing on the way back. So a chain of tail calls takes no stack.
	isResident := link.Gt(regions.Load(0).Lane(isa.RegionEnd)).Not()
	caller := spagen.NewVar(regions.Addr())
	f.If(isResident.Not().Unlikely(), func() { caller.Set(occupantAt(link, regions)) })
	bringIn(overlay)
	f.If(isResident.Likely(), func() { f.TailCall(callee, args...) })

	call := f.Call(callee, args...)
	for _, r := range spagen.Regs(firstArg, lastArg) {
		f.Output(r, call.Reg(r))
	}
	bringIn(caller.Get())
}

// occupantAt gives the overlay that a return address lies in, past the first region.
func occupantAt(link spagen.U32, regions spagen.Ptr[spagen.U32x4]) spagen.U32 {
	region := spagen.NewVar(regions)
	link.Func().DoWhile(func(l *spagen.Loop) spagen.Cond {
		l.SetName("regions")
		region.Set(region.Get().Add(1))
		return link.Gt(region.Get().Load(0).Lane(isa.RegionEnd)).Unlikely()
	})
	return region.Get().Load(0).Lane(isa.RegionOccupant)
}

// bringIn loads an overlay, unless it is there already.
func bringIn(overlay spagen.U32) {
	record := spagen.PtrTo[spagen.U32x4](overlay).Load(0)
	region := spagen.PtrTo[spagen.U32x4](record.Lane(isa.OverlayRegion))
	overlay.Func().If(region.Load(0).Lane(isa.RegionOccupant).Eq(overlay).Not().Unlikely(), func() {
		region.Store(0, region.Load(0).WithLane(isa.RegionOccupant, overlay))
		fetchCode(record)
	})
}

// fetchCode has its own loop of commands, since a call would cost all the arguments.
func fetchCode(record spagen.U32x4) {
	f, size := record.Func(), record.Lane(isa.OverlayBytes)
	done, tag := spagen.NewVar(f.U32(0)), NewTag(f.I32(overlayTag))
	f.DoWhile(func(l *spagen.Loop) spagen.Cond {
		l.SetName("commands")
		from := split(imageSlot(f).Load(0).Lane(0)).plusBytes(record.Lane(isa.OverlayOffset).Add(done.Get()))
		bytes := size.Sub(done.Get()).Min(f.U32(maxTransfer))
		command(f.U32(opGet), record.Lane(isa.OverlayAddress).Add(done.Get()), from, bytes, tag.id)
		done.Set(done.Get().Add(bytes))
		return done.Get().Lt(size).Unlikely()
	})
	Wait(tag)
	f.Sync() // the SPU may have fetched some of the old code
}
