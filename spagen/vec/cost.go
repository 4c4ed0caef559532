package vec

import "github.com/spagen/spu/spagen"

// slots counts instructions by pipe.
type slots struct{ even, odd int }

// cost ranks plans by their fuller pipe. The other counts a little, since the compiler
// can move some work across.
func (p *plan) cost() int {
	spent := p.spent
	seen, counted, shuffled := map[*vector]bool{}, map[*vector]bool{}, map[quad]bool{}
	var visit func(v *vector)
	visit = func(v *vector) {
		if seen[v] {
			return
		}
		seen[v] = true
		for _, a := range v.args {
			visit(a)
		}
		// What another trip has made already is kept from there.
		if v.picks == nil && !counted[v.like] {
			counted[v.like] = true
			spent[v.depth].even += v.cost.even
			spent[v.depth].odd += v.cost.odd
		} else if v.picks != nil && !shuffled[v.picks.inAnyTrip()] {
			shuffled[v.picks.inAnyTrip()] = true
			spent[v.depth].odd++
		}
	}
	for _, v := range p.needed {
		visit(v)
	}
	return spent[1].cost() + spagen.DefaultTrips*spent[2].cost()
}

func (s slots) cost() int {
	if s == (slots{}) {
		return 0
	}
	even, odd := s.even+2, s.odd+1 // a pointer, a counter and a branch
	return 8*max(even, odd) + min(even, odd)
}

func (q *quad) inAnyTrip() quad {
	like := *q
	for i, p := range like {
		if p.from != nil {
			like[i].from = p.from.like
		}
	}
	return like
}
