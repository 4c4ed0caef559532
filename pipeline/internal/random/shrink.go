package random

import "slices"

// Shrink returns a smaller program that still fails, from which no statement can be
// dropped.
func (p Program) Shrink(fails func(Program) bool) Program {
	for shrunk := true; shrunk; {
		shrunk = false
		try := func(smaller Program) bool {
			ok := fails(smaller)
			if ok {
				p, shrunk = smaller, true
			}
			return ok
		}
		shrinkBlock(p.body, func(body []statement) bool {
			smaller := p
			smaller.body = body
			return try(smaller)
		})
		for _, simplify := range [...]func(*Program) bool{fewerValues, noPhysical, keepFewer} {
			for smaller := p; simplify(&smaller) && try(smaller); {
				smaller = p
			}
		}
	}
	return p
}

func fewerValues(p *Program) bool {
	n := len(p.values)
	p.values = p.values[:max(3, n-1-n/4)]
	return n > 3
}

func noPhysical(p *Program) bool {
	had := p.physical > 0
	p.physical = 0
	return had
}

func keepFewer(p *Program) bool {
	p.kept *= 2
	return p.kept < 512
}

// shrinkBlock offers smaller blocks to try, and goes on from each that it accepts.
func shrinkBlock(block []statement, try func([]statement) bool) {
	replace := func(i int, with ...statement) bool {
		smaller := slices.Concat(block[:i], with, block[i+1:])
		ok := try(smaller)
		if ok {
			block = smaller
		}
		return ok
	}
	for i := len(block) - 1; i >= 0; i-- {
		if replace(i) || len(block[i].body) > 0 && replace(i, block[i].body...) {
			continue
		}
		shrinkBlock(block[i].body, func(body []statement) bool {
			s := block[i]
			s.body = body
			return replace(i, s)
		})
		shrinkBlock(block[i].otherwise, func(otherwise []statement) bool {
			s := block[i]
			s.otherwise = otherwise
			return replace(i, s)
		})
	}
}
