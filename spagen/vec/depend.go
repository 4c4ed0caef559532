package vec

// The test for a dependence asks whether two indices can be equal:
//
//	x.i*i + x.j*j + x.c == y.i*(i+distance) + y.j*j' + y.c
//
// It is asked for each distance below the number of lanes, since trips further apart
// are in different vectors and keep their order. That leaves a linear equation in
// bounded unknowns, which goes to the GCD test and to Banerjee's bounds. The answer is
// exact if one unknown has a factor other than zero, and otherwise errs towards yes.

// direction is how j relates to j', for two accesses in one inner loop.
type direction uint8

const (
	anyTrips   direction = iota
	sameTrip             // j == j'
	laterFirst           // j > j'
)

// unknown is factor times a number from 0 to last.
type unknown struct{ factor, last int }

// meets reports whether y, distance trips of the outer loop after x, can touch the
// element that x does.
func meets(x, y *access, distance int, d direction) bool {
	if x.array != y.array {
		return false
	}
	gap := y.c - x.c + y.i*distance
	i := unknown{x.i - y.i, x.block.loop.outer.last - distance}
	switch last := x.block.last; {
	case x.block != y.block, !x.block.isInner(), d == anyTrips:
		return solvable(gap, i, unknown{x.j, last}, unknown{-y.j, y.block.last})
	case d == sameTrip:
		return solvable(gap, i, unknown{x.j - y.j, last})
	default: // j is j' + 1 + some more
		return solvable(gap-x.j, i, unknown{x.j - y.j, last - 1}, unknown{x.j, last - 1})
	}
}

// solvable reports whether the unknowns might add up to sum.
func solvable(sum int, unknowns ...unknown) bool {
	var divisor, least, most int64
	for _, u := range unknowns {
		if u.last < 0 {
			return false
		}
		reach := int64(u.factor) * int64(u.last)
		divisor, least, most = gcd(divisor, reach/int64(max(u.last, 1))), least+min(reach, 0), most+max(reach, 0)
	}
	s := int64(sum)
	return least <= s && s <= most && (divisor == 0 || s%divisor == 0)
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// nearest is the least distance in [from, to) at which y meets x, or -1.
func nearest(x, y *access, from, to int, d direction) int {
	for distance := from; distance < to; distance++ {
		if meets(x, y, distance, d) {
			return distance
		}
	}
	return -1
}
