package modulo

import "math/bits"

const nobody = -1

// table is the modulo reservation table: what is in use in each row of the kernel.
type table struct {
	nodes    []Node
	interval int32
	longest  int32 // of the nodes' Uses
	used     []Resources
	issuer   [2][]int32  // by pipe and row
	idle     [2][]uint64 // by pipe, a bit for each row, to pass full stretches quickly
}

func newTable(nodes []Node, reserved []Resources) *table {
	t := &table{nodes: nodes, interval: int32(len(reserved)), used: make([]Resources, len(reserved))}
	for pipe := range t.issuer {
		t.issuer[pipe] = make([]int32, t.interval)
		t.idle[pipe] = make([]uint64, (t.interval+63)/64)
	}
	for _, n := range nodes {
		t.longest = max(t.longest, int32(len(n.Uses)))
	}
	t.reset(reserved)
	return t
}

func (t *table) reset(reserved []Resources) {
	copy(t.used, reserved)
	for pipe := range t.issuer {
		for row := range t.issuer[pipe] {
			t.issuer[pipe][row] = nobody
			t.idle[pipe][row/64] |= 1 << (row % 64)
		}
	}
}

func (t *table) fits(n, time int32) bool { return t.fitsRow(n, Row(time, t.interval)) }

func (t *table) fitsRow(n, row int32) bool {
	for _, set := range t.nodes[n].Uses {
		if t.used[row]&set != 0 {
			return false
		}
		if row++; row == t.interval {
			row = 0
		}
	}
	return true
}

func (t *table) add(n, time int32)    { t.toggle(n, time, n) }
func (t *table) remove(n, time int32) { t.toggle(n, time, nobody) }

func (t *table) toggle(n, time, issuer int32) {
	row, pipe := Row(time, t.interval), t.nodes[n].Pipe
	t.issuer[pipe][row] = issuer
	t.idle[pipe][row/64] ^= 1 << (row % 64)
	for _, set := range t.nodes[n].Uses {
		t.used[row] ^= set
		if row++; row == t.interval {
			row = 0
		}
	}
}

// latest is the last time from early to late at which n fits.
func (t *table) latest(n, early, late int32) (int32, bool) {
	early = max(early, late-t.interval+1)
	idle := t.idle[t.nodes[n].Pipe]
	for time, row := late, Row(late, t.interval); time >= early; {
		skip := min(int32(bits.LeadingZeros64(idle[row/64]<<(63-row%64))), row%64+1)
		if skip == 0 && t.fitsRow(n, row) {
			return time, true
		}
		skip = max(skip, 1)
		if time, row = time-skip, row-skip; row < 0 {
			row += t.interval
		}
	}
	return 0, false
}

// earliest is the first time from early to late at which n fits.
func (t *table) earliest(n, early, late int32) (int32, bool) {
	late = min(late, early+t.interval-1)
	idle := t.idle[t.nodes[n].Pipe]
	for time, row := early, Row(early, t.interval); time <= late; {
		skip := min(int32(bits.TrailingZeros64(idle[row/64]>>(row%64))), 64-row%64, t.interval-row)
		if skip == 0 && t.fitsRow(n, row) {
			return time, true
		}
		skip = max(skip, 1)
		if time, row = time+skip, row+skip; row == t.interval {
			row = 0
		}
	}
	return 0, false
}

// rivals appends the placed nodes that keep n from issuing at time.
func (t *table) rivals(list []int32, n, time int32) []int32 {
	uses, row := t.nodes[n].Uses, Row(time, t.interval)
	if len(uses) == 1 {
		// Most often there is none, or just the one that has the slot.
		wanted, m := uses[0]&t.used[row], t.issuer[t.nodes[n].Pipe][row]
		if wanted == 0 {
			return list
		}
		if m != nobody && wanted&^t.nodes[m].Uses[0] == 0 {
			return append(list, m)
		}
	}
	row = Row(row+1-t.longest, t.interval)
	for ahead := 1 - t.longest; ahead < int32(len(uses)); ahead++ {
		for pipe := range t.issuer {
			if m := t.issuer[pipe][row]; m != nobody && overlap(uses, t.nodes[m].Uses, ahead) {
				list = append(list, m)
			}
		}
		if row++; row == t.interval {
			row = 0
		}
	}
	return list
}

// overlap reports whether b, starting ahead cycles after a, wants what a uses.
func overlap(a, b []Resources, ahead int32) bool {
	for i, set := range b {
		if j := i + int(ahead); j >= 0 && j < len(a) && a[j]&set != 0 {
			return true
		}
	}
	return false
}
