package simtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/internal/elfread"
)

// promiseSection holds promises in JSON, one to a line, for code compiled at -O0.
const promiseSection = ".spagen.promises"

// A promise holds for each stay of the program counter from From up to To,
// calls made from there included: no two of its accesses, one of them a store,
// touch the same quadword, unless they have a base or a group in common.
// Addresses are offsets from Func.
type promise struct {
	Func     string
	From, To uint32
	Accesses []access
}

type access struct {
	At     uint32
	Base   int
	Groups []string
}

func (a *access) mayOverlap(b *access) bool {
	return a.Base == b.Base || slices.ContainsFunc(a.Groups, func(g string) bool { return slices.Contains(b.Groups, g) })
}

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

// checkPromises runs the twin, on copies of all memory.
func (c *call) checkPromises(twin []byte) error {
	program, err := c.link(twin)
	if err != nil {
		return fmt.Errorf("the twin: %w", err)
	}
	w := watcher{program: program, sites: map[uint32][]site{}, unread: map[uint32][][]byte{}, frames: []frame{{}}}
	if err := w.read(twin); err != nil || len(w.sites)+len(w.unread) == 0 {
		return err
	}
	config := c.config
	if config.Trace = w.see; config.Main != nil {
		config.Main = config.Main.Clone()
	}
	config.CycleLimit = 0 // the caller's limit is meant for scheduled code
	_, err = c.run(program, config)
	return cmp.Or(w.failure, err)
}

// A watcher follows a run, and finds the first broken promise.
type watcher struct {
	program *sim.Program
	sites   map[uint32][]site   // by address
	frames  []frame             // one for each call in progress
	caller  uint32              // the return address, if the last instruction was a call
	unread  map[uint32][][]byte // promises still in JSON, by their function's address
	failure error
}

type site struct {
	promise *promise
	access  *access
}

type frame struct {
	returnAddress uint32
	stays         []stay
}

// A stay records the accesses that have touched each quadword under a promise.
type stay struct {
	promise *promise
	touched map[uint32][]touch
}

type touch struct {
	access *access
	inst   isa.Inst
}

func (w *watcher) read(twin []byte) error {
	file, err := elfread.Parse(twin)
	if err != nil {
		return err
	}
	// A call runs few of a family's functions, so a line that starts with its function's
	// name waits until that is entered.
	for line := range bytes.Lines(file.Section(promiseSection)) {
		rest, isNamed := bytes.CutPrefix(line, []byte(`{"func":"`))
		name, _, _ := bytes.Cut(rest, []byte(`"`))
		if start, ok := w.program.Symbol(string(name)); ok && isNamed {
			w.unread[start] = append(w.unread[start], line)
		} else if err := w.decode(line); err != nil {
			return err
		}
	}
	return nil
}

func (w *watcher) decode(line []byte) error {
	p := new(promise)
	if err := json.Unmarshal(line, p); err != nil {
		return fmt.Errorf("the twin's %s section is damaged: %w", promiseSection, err)
	}
	start, ok := w.program.Symbol(p.Func)
	if !ok {
		return nil
	}
	p.From, p.To = start+p.From, start+p.To
	for i := range p.Accesses {
		a := &p.Accesses[i]
		a.At += start
		w.sites[a.At] = append(w.sites[a.At], site{p, a})
	}
	return nil
}

// arrive decodes the promises of the function that starts at pc, if one does.
func (w *watcher) arrive(pc uint32) {
	for _, line := range w.unread[pc] {
		w.failure = cmp.Or(w.failure, w.decode(line))
		delete(w.unread, pc)
	}
}

func (w *watcher) see(e sim.Event) {
	if e.Idle != 0 || w.failure != nil {
		return
	}
	w.arrive(e.PC)
	f := w.follow(e)
	f.stays = slices.DeleteFunc(f.stays, func(s stay) bool { return e.PC < s.promise.From || e.PC >= s.promise.To })
	if e.Inst.Op.Class() != isa.ClassLS {
		return
	}
	for _, s := range w.sites[e.PC] {
		i := slices.IndexFunc(f.stays, func(open stay) bool { return open.promise == s.promise })
		if i < 0 {
			i, f.stays = len(f.stays), append(f.stays, stay{s.promise, map[uint32][]touch{}})
		}
		w.record(f.stays[i], touch{s.access, e.Inst}, e.Address)
	}
}

// follow keeps track of calls and returns, and returns the frame that e runs in.
func (w *watcher) follow(e sim.Event) *frame {
	switch top := len(w.frames) - 1; {
	case w.caller != 0 && e.PC != w.caller: // a call of the next instruction only reads the program counter
		w.frames = append(w.frames, frame{returnAddress: w.caller})
	case w.caller == 0 && top > 0 && e.PC == w.frames[top].returnAddress:
		w.frames = w.frames[:top]
	}
	if w.caller = 0; e.Inst.Op.IsCall() {
		w.caller = e.PC + 4
	}
	return &w.frames[len(w.frames)-1]
}

func (w *watcher) record(s stay, now touch, addr uint32) {
	earlier := s.touched[addr]
	if slices.Contains(earlier, now) {
		return
	}
	for _, before := range earlier {
		if (before.inst.Op.IsStore() || now.inst.Op.IsStore()) && !before.access.mayOverlap(now.access) {
			w.failure = &BrokenPromise{w.describe(before), w.describe(now), addr}
			return
		}
	}
	s.touched[addr] = append(earlier, now)
}

func (w *watcher) describe(t touch) Access {
	return Access{w.program.Locate(t.access.At), t.inst, t.access.Groups}
}
