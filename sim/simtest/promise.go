package simtest

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

// A BrokenPromise is two accesses that touched the same quadword, though the
// source let the compiler reorder them.
type BrokenPromise struct {
	First, Second Access // in the order in which they ran
	Address       uint32 // of the quadword
}

// An Access is a load or a store.
type Access struct {
	sim.Location
	Inst   isa.Inst
	Groups []string // its memory groups
}

func (a Access) describe() string {
	text := "load"
	if a.Inst.Op.IsStore() {
		text = "store"
	}
	if len(a.Groups) > 0 {
		text += fmt.Sprintf(" of groups %q", a.Groups)
	}
	return text
}

// Error names both accesses.
func (e *BrokenPromise) Error() string {
	return fmt.Sprintf("%v: this %s and the %s at %v both touch the quadword at %#x, but were promised independent: "+
		"put them in one memory group, or keep their buffers apart",
		e.Second.Location, e.Second.describe(), e.First.describe(), e.First.Location, e.Address)
}

// A watcher follows the twin's run, and finds the first broken promise.
type watcher struct {
	*twin
	machine *sim.Machine
	unread  records
	sites   map[uint32][]site   // by address
	aligned map[uint32]bool     // by address
	trips   map[uint32]int      // begun so far, by access.Trip
	counts  map[uint32][]*count // by each address that matters to them
	frames  []frame             // one for each call in progress
	last    isa.Op              // that was run
	failure error
}

func newWatcher(t *twin, unread records) *watcher {
	return &watcher{
		twin: t, unread: unread,
		sites: map[uint32][]site{}, aligned: map[uint32]bool{}, trips: map[uint32]int{}, counts: map[uint32][]*count{},
	}
}

type site struct {
	promise *record
	access  *access
}

type frame struct {
	stays []stay
	runs  []run
}

// A stay records the accesses that have touched each quadword under a promise.
type stay struct {
	promise *record
	touched map[uint32][]touch
}

// A touch is the first run of an access at some quadword.
type touch struct {
	access *access
	inst   isa.Inst
	trip   int
}

// keepsOrder reports whether the compiler keeps two touches in order whatever was promised.
func (a touch) keepsOrder(b touch) bool {
	x, y := a.access, b.access
	return x.Pointer != 0 && x.Pointer == y.Pointer || x.Base == y.Base && a.trip == b.trip ||
		slices.ContainsFunc(x.Groups, func(g string) bool { return slices.Contains(y.Groups, g) })
}

// arrive reads the records of the function that starts at pc.
func (w *watcher) arrive(pc uint32) {
	var own []*record
	own, w.failure = w.unread.take(pc)
	for _, r := range own {
		if w.undefined = w.undefined || r.Undefined; r.Func == w.function && r.Result[1] != 0 {
			w.result = r.Result
		}
		for _, at := range r.Aligned {
			w.aligned[at] = true
		}
		for i := range r.Counts {
			w.watchCount(&r.Counts[i])
		}
		for i := range r.Accesses {
			a := &r.Accesses[i]
			if w.sites[a.At] = append(w.sites[a.At], site{r, a}); a.Trip != 0 {
				w.trips[a.Trip] = 0
			}
		}
	}
}

func (w *watcher) see(e sim.Event) {
	if e.Idle != 0 || w.failure != nil {
		return
	}
	w.last = e.Inst.Op
	if w.unread[e.PC] != nil {
		w.arrive(e.PC)
	}
	if n, counted := w.trips[e.PC+4]; counted {
		w.trips[e.PC+4] = n + 1
	}
	w.keepFrames(len(w.machine.Callers()) + 1)
	f := &w.frames[len(w.frames)-1]
	for _, c := range w.counts[e.PC] {
		w.countTrip(f, c, e)
	}
	f.stays = slices.DeleteFunc(f.stays, func(s stay) bool { return e.PC < s.promise.From || e.PC >= s.promise.To })
	if e.Inst.Op.Class() != isa.ClassLS || w.failure != nil {
		return
	}
	if w.aligned[e.PC] {
		w.checkAddress(e)
	}
	for _, s := range w.sites[e.PC] {
		i := slices.IndexFunc(f.stays, func(open stay) bool { return open.promise == s.promise })
		if i < 0 {
			i, f.stays = len(f.stays), append(f.stays, stay{s.promise, map[uint32][]touch{}})
		}
		w.record(f.stays[i], touch{s.access, e.Inst, w.trips[s.access.Trip]}, e.Address)
	}
}

// checkAddress faults an access whose registers add up to no multiple of 16.
func (w *watcher) checkAddress(e sim.Event) {
	var sum uint32
	switch e.Inst.Op {
	case isa.LQX, isa.STQX:
		sum = w.machine.Reg(e.Inst.RA)[0] + w.machine.Reg(e.Inst.RB)[0]
	case isa.LQD, isa.STQD:
		sum = w.machine.Reg(e.Inst.RA)[0]
	default:
	}
	if past := sum % 16; past != 0 {
		w.failure = &sim.Fault{Kind: Misaligned, Location: w.program.Locate(e.PC), Inst: e.Inst, Message: fmt.Sprintf(
			"the address %#x lies %d bytes past a multiple of 16: %s", e.Address+past, past, misalignedAdvice)}
	}
}

// keepFrames follows a call or a return, after which n calls are in progress.
func (w *watcher) keepFrames(n int) {
	for len(w.frames) < n {
		w.frames = append(w.frames, frame{})
	}
	for _, f := range w.frames[n:] {
		for i := range f.runs {
			w.endRun(&f.runs[i])
		}
	}
	w.frames = w.frames[:n]
}

func (w *watcher) record(s stay, now touch, addr uint32) {
	earlier := s.touched[addr]
	for _, before := range earlier {
		if (before.inst.Op.IsStore() || now.inst.Op.IsStore()) && !before.keepsOrder(now) {
			w.failure = &BrokenPromise{w.describe(before), w.describe(now), addr}
			return
		}
	}
	if !slices.ContainsFunc(earlier, func(before touch) bool { return before.access == now.access }) {
		s.touched[addr] = append(earlier, now)
	}
}

func (w *watcher) describe(t touch) Access {
	return Access{w.program.Locate(t.access.At), t.inst, t.access.Groups}
}
