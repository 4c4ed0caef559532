package modulo

import (
	"slices"

	"github.com/spagen/spu/isa"
)

// Value is a register's content: written by one node, and needed until others read it.
type Value struct {
	Writer int32
	Reads  []Read
}

// Read is a node that reads a Value, Distance trips after the one that wrote it.
type Read struct{ Node, Distance int32 }

// End is the time of the value's last read.
func (v Value) End(s Schedule, interval int32) int32 {
	end := s[v.Writer]
	for _, r := range v.Reads {
		end = max(end, s[r.Node]+r.Distance*interval)
	}
	return end
}

// Pressure counts the values that are live after each row of the kernel.
func Pressure(values []Value, s Schedule, interval int32) []int {
	live := make([]int, interval+1)
	for _, v := range values {
		start, end := s[v.Writer], v.End(s, interval)
		live[0] += int(Stage(end, interval) - Stage(start, interval))
		live[Row(start, interval)]++
		live[Row(end, interval)]--
	}
	for row := range interval {
		live[row+1] += live[row]
	}
	return live[:interval]
}

// Compact shortens the lives of values in a valid schedule, and keeps it valid.
func (p *Problem) Compact(values []Value, s Schedule) {
	p.table.reset(p.Reserved)
	for n, t := range s {
		p.table.add(int32(n), t)
	}
	p.shorten(values, s, func(n, from, to int32) int32 {
		p.table.remove(n, s[n])
		if from < to {
			from, _ = p.table.earliest(n, from, to)
		} else {
			from, _ = p.table.latest(n, to, from)
		}
		p.table.add(n, from)
		return from
	})
}

// Sketch is a schedule with short lifetimes that heeds the dependences but only
// roughly the resources: it starts from the source, spread so that the fuller
// pipe has even work through one interval.
func (p *Problem) Sketch(values []Value) Schedule {
	s := make(Schedule, len(p.Nodes))
	ranks := make([]int32, len(p.Nodes))
	for n, node := range p.Nodes {
		ranks[n] = node.Rank
	}
	load, fuller := p.Load(), isa.Even
	if load[isa.Odd] > load[isa.Even] {
		fuller = isa.Odd
	}
	var used int64
	for _, n := range newQueue(ranks).nodes {
		s[n] = min(p.late[n], -1-int32(used*int64(p.Interval)/int64(load[fuller])))
		for _, set := range p.Nodes[n].Uses {
			used += int64(set >> fuller & 1)
		}
	}
	s[p.Anchor] = -1
	relax(s, p.preds, -1)
	p.shorten(values, s, func(_, from, _ int32) int32 { return from })
	return s
}

// Follow keeps later schedules near a sketch, by making it the latest there is.
func (p *Problem) Follow(sketch Schedule) { copy(p.late, sketch) }

// shorten moves a node up if it ends more lives than it starts, and down if fewer.
// Move gives its new time: the nearest that it can have to from, on the way to to.
func (p *Problem) shorten(values []Value, s Schedule, move func(n, from, to int32) int32) {
	const rounds = 4
	pull := make([]int32, len(s))
	for range rounds {
		clear(pull)
		for _, v := range values {
			pull[v.Writer]++
			end := v.End(s, p.Interval)
			if i := slices.IndexFunc(v.Reads, func(r Read) bool { return s[r.Node]+r.Distance*p.Interval == end }); i >= 0 {
				pull[v.Reads[i].Node]--
			}
		}
		for n := range int32(len(s)) {
			if early, _ := p.window(s, n); pull[n] < 0 && early < s[n] {
				s[n] = move(n, early, s[n])
			}
		}
		for n := int32(len(s)) - 1; n >= 0; n-- {
			if _, late := p.window(s, n); pull[n] > 0 && late > s[n] {
				s[n] = move(n, late, s[n])
			}
		}
	}
}
