package sim

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
)

// A Group is SPUs that reach each other's local stores and signal registers by DMA:
// on a PS3, a thread group. While one thread sleeps on an event queue, so do all the
// others, and any of them can end them all. A new machine is a group of its own.
type Group struct {
	// Machines are the members, by number.
	Machines []*Machine

	ending Ending
}

// An Ending is how a group ended.
type Ending struct {
	// GroupExit is set if a thread ended the whole group, with Status. Otherwise
	// each has exited by itself, with the status in its [Machine.Result].
	GroupExit bool
	Status    uint32
}

// maxGroup is the SPUs of a Cell. A PS3 leaves a program six.
const maxGroup, maxPS3Group = 8, 6

// NewGroup makes a group of machines that share one main memory.
func NewGroup(machines ...*Machine) (*Group, error) {
	if len(machines) == 0 {
		return nil, errors.New("a group needs a machine")
	}
	most, first := maxPS3Group, machines[0]
	if first.Host() == isa.Linux {
		most = maxGroup
	}
	if len(machines) > most {
		return nil, fmt.Errorf("%s has %d SPUs for a group, not %d", first.Host().Describe(), most, len(machines))
	}
	if slices.ContainsFunc(machines, func(m *Machine) bool { return m.Main() != first.Main() || m.Host() != first.Host() }) {
		return nil, errors.New("the machines of a group must have one host, and one Config.Main")
	}
	for i, m := range machines {
		if slices.Contains(machines[:i], m) {
			return nil, fmt.Errorf("machine %d is in the group twice", i)
		}
	}
	g := &Group{Machines: slices.Clone(machines)}
	for i, m := range machines {
		m.group, m.number = g, i
	}
	return g, nil
}

// Join runs the group to its end, as sysSpuThreadGroupJoin waits for that.
func (g *Group) Join() (Ending, error) {
	err := RunAll(nil, g.Machines...)
	return g.ending, err
}

// Receive runs the group until a queue has an event, and takes that, as
// sysEventQueueReceive does. It is an error if the PPU would wait for ever.
func (g *Group) Receive(queue *PPUQueue) (UserEvent, error) {
	arrived := errors.New("an event has arrived")
	err := RunAll(func() error {
		if len(queue.events) > 0 {
			return arrived
		}
		return nil
	}, g.Machines...)
	switch {
	case err == nil:
		return UserEvent{}, errors.New("the PPU waits for an event, and every thread has ended")
	case !errors.Is(err, arrived):
		return UserEvent{}, err
	}
	event, _ := queue.TryReceive()
	return event, nil
}

func (g *Group) exit(status uint32) {
	g.ending = Ending{true, status}
	for _, m := range g.Machines {
		if m.state != faulted {
			m.state = finished
		}
	}
}

// sleeper returns the thread that waits for an event, if one does.
func (g *Group) sleeper() *Machine {
	for _, m := range g.Machines {
		if m.receiving != nil {
			return m
		}
	}
	return nil
}

// peerAt returns the member whose window in main memory holds an address, and the offset there.
func (m *Machine) peerAt(ea uint64) (peer *Machine, offset uint32) {
	base := uint64(isa.RawWindows)
	if m.Host() == isa.PS3Thread {
		base = isa.ThreadWindows
	}
	if n := (ea - base) / isa.WindowBytes; n < uint64(len(m.group.Machines)) {
		return m.group.Machines[n], uint32(ea % isa.WindowBytes)
	}
	return nil, 0
}

// exchange moves the bytes of a transfer that lies outside main memory.
func (m *Machine) exchange(c *command, lsa uint32, ea uint64, size uint32) {
	switch peer, offset := m.peerAt(ea); {
	case peer == nil:
		m.failDMA(c, "main memory has no %d bytes at %#x", size, ea)
	case offset+size <= isa.LocalStoreSize && c.get:
		m.Write(lsa, peer.local[offset:offset+size])
	case offset+size <= isa.LocalStoreSize:
		peer.Write(offset, m.local[lsa:lsa+size])
	case c.put && size == 4 && (offset == isa.Signal1Offset || offset == isa.Signal2Offset):
		peer.signal(oneIf(offset == isa.Signal2Offset), binary.BigEndian.Uint32(m.local[lsa:]))
	default:
		m.failDMA(c, "%d bytes at %#x are neither in the local store of SPU %d nor a word for one of its signal registers", size, ea, peer.number)
	}
}
