package measure

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
)

// A Row is a part of a run, with the cycles of all its own parts.
type Row struct {
	Name   string
	File   string // "" if unknown
	Line   int
	Cycles Cycles
	Parts  []*Row // the costliest first
}

// A step is what tells a row from the others of its parent.
type step struct {
	name, file string
	line       int
}

// tree adds each sample to the rows along its path.
func (r *Run) tree(path func(*sample) []step) []*Row {
	type key struct {
		parent *Row
		step
	}
	root, rows := &Row{}, map[key]*Row{}
	for _, s := range r.samples {
		at := root
		for _, st := range path(s) {
			k := key{at, st}
			if rows[k] == nil {
				rows[k] = &Row{Name: st.name, File: st.file, Line: st.line}
				at.Parts = append(at.Parts, rows[k])
			}
			at = rows[k]
			at.Cycles.add(s.cycles)
		}
	}
	root.sort()
	return root.Parts
}

func (r *Row) sort() {
	slices.SortStableFunc(r.Parts, func(a, b *Row) int { return cmp.Compare(b.Cycles.Total(), a.Cycles.Total()) })
	for _, part := range r.Parts {
		part.sort()
	}
}

// Total returns the cycles of the whole run.
func (r *Run) Total() (total Cycles) {
	for _, s := range r.samples {
		total.add(s.cycles)
	}
	return total
}

// Functions returns each function's own cycles, without those of what it calls. Its
// parts are its loops, and theirs the loops within.
func (r *Run) Functions() []*Row {
	return r.tree(func(s *sample) []step {
		path := []step{{name: cmp.Or(s.Symbol, "unnamed code")}}
		for _, l := range s.loops {
			name := cmp.Or(l.Name, "loop")
			if l.Role != "" {
				name += " (" + l.Role + ")"
			}
			path = append(path, step{name, l.File, l.Line})
		}
		return path
	})
}

// Calls returns the tree of calls, those of macros and Go helpers included. A row has
// the line that made the call, so two uses of one helper are two rows.
func (r *Run) Calls() []*Row {
	return r.tree(func(s *sample) (path []step) {
		var from step
		for _, f := range slices.Backward(s.chain()) {
			path, from = append(path, step{f.Function, from.file, from.line}), step{file: f.File, line: f.Line}
		}
		return path
	})
}

// Lines returns the cycles of each source line. Code without one goes by its function.
func (r *Run) Lines() []*Row {
	return r.tree(func(s *sample) []step {
		if s.File == "" {
			return []step{{name: cmp.Or(s.Symbol, "unnamed code")}}
		}
		return []step{{fmt.Sprintf("%s:%d", s.File, s.Line), s.File, s.Line}}
	})
}

// A Branch is what one branch instruction did.
type Branch struct {
	Address string // as function+offset
	File    string
	Line    int
	Inst    isa.Inst
	// Count is how often it ran, and Missed how often it was mispredicted.
	Count, Taken, Missed uint64
	Lost                 uint64 // cycles, to mispredicts and to waits for its hint
}

// Branches returns those that ran, the costliest first.
func (r *Run) Branches() (branches []*Branch) {
	bySite := map[*site]*Branch{}
	for _, s := range r.samples {
		if !s.inst.Op.IsBranch() {
			continue
		}
		b := bySite[s.site]
		if b == nil {
			b = &Branch{Address: s.Address(), File: s.File, Line: s.Line, Inst: s.inst}
			bySite[s.site], branches = b, append(branches, b)
		}
		b.Count, b.Taken, b.Missed = b.Count+s.count, b.Taken+s.taken, b.Missed+s.missed
		b.Lost += s.cycles[Mispredict] + s.cycles[Hint]
		if s == r.last && r.machine.Done() { // the return, which nothing followed
			b.Taken++
		}
	}
	slices.SortStableFunc(branches, func(a, b *Branch) int { return cmp.Or(cmp.Compare(b.Lost, a.Lost), cmp.Compare(b.Count, a.Count)) })
	return branches
}
