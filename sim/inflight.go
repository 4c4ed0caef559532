package sim

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
)

// A transfer counts as in flight until the program has read a status that shows
// it done, however long ago it ended. So a missing wait is always caught, even
// where the timing happens to hide it.

// maxUnconfirmed bounds the work of the checks. Older commands are given the benefit of the doubt.
const maxUnconfirmed = 4 * queueCapacity

func (c *command) mark() mark {
	if c.get {
		return markFilling
	}
	return markDraining
}

// launch checks a command against those in flight, and adds it to them.
func (m *Machine) launch(c *command) {
	f := &m.mfc
	for _, other := range f.unconfirmed {
		switch {
		case other == c || f.ordered(other, c):
		case (c.get || other.get) && c.local.overlaps(other.local):
			m.raise(m.newFault(c.pc, DMAInFlight, "the transfer of %#x-%#x overlaps %s", c.local.start, c.local.end, m.describeCommand(other)))
		case (c.put || other.put) && c.sharesMainMemory(other):
			m.raise(m.newFault(c.pc, DMAInFlight, "the transfer at main address %#x overlaps that of %s", c.ea(), m.describeCommand(other)))
		}
	}
	if len(f.unconfirmed) == maxUnconfirmed {
		oldest := f.unconfirmed[0]
		m.confirm(func(c *command) bool { return c == oldest })
	}
	if !slices.Contains(f.unconfirmed, c) {
		f.unconfirmed = append(f.unconfirmed, c)
	}
	m.setMarks(c.local, c.mark(), 0)
}

// ordered reports whether later follows earlier, perhaps by way of a command between them.
func (f *mfc) ordered(earlier, later *command) bool {
	return later.follows(earlier) || slices.ContainsFunc(f.unconfirmed, func(c *command) bool {
		return later.follows(c) && c.follows(earlier)
	})
}

// sharesMainMemory is false of lists, whose elements are not kept.
func (c *command) sharesMainMemory(d *command) bool {
	end := func(c *command) uint64 { return c.ea() + uint64(c.local.end-c.local.start) }
	return !c.list && !d.list && max(c.ea(), d.ea()) < min(end(c), end(d))
}

// confirm ends the flight of the commands that are known to be done, and of all that those follow.
func (m *Machine) confirm(known func(*command) bool) {
	f := &m.mfc
	var buffer [maxUnconfirmed]*command
	done := buffer[:0]
	for _, c := range slices.Backward(f.unconfirmed) {
		if known(c) || slices.ContainsFunc(done, func(later *command) bool { return later.follows(c) }) {
			done = append(done, c)
			m.setMarks(c.local, 0, c.mark())
		}
	}
	f.unconfirmed = slices.DeleteFunc(f.unconfirmed, func(c *command) bool { return slices.Contains(done, c) })
	for _, c := range f.unconfirmed {
		quads := span{c.local.start &^ 15, (c.local.end + 15) &^ 15}
		if slices.ContainsFunc(done, func(d *command) bool { return d.local.overlaps(quads) }) {
			m.setMarks(c.local, c.mark(), 0)
		}
	}
}

// inFlight returns a get, or else a put, that is in flight in a quadword, and
// the bytes of the quadword that any such command covers.
func (f *mfc) inFlight(quad span, get bool) (found *command, bytes isa.Bits) {
	for _, c := range f.unconfirmed {
		if c.get == get && c.local.overlaps(quad) {
			found, bytes = c, or(bytes, byteMask(quad, c.local))
		}
	}
	return found, bytes
}

func (m *Machine) describeCommand(c *command) string {
	verb := "put"
	if c.get {
		verb = "get"
	}
	return fmt.Sprintf("the buffer of the %s at %v, before a wait for its tag %d", verb, m.Locate(c.pc), c.tag)
}
