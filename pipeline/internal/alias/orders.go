package alias

import (
	"slices"

	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
)

// Order says that access To, Distance trips later, stays after access From.
type Order struct{ From, To, Distance int }

// Orders is what Ordered and Distance say of all the accesses of a loop, which are
// listed in program order. Where nearly everything may meet everything, it orders
// the lot through the stores, so that the list stays short.
func (o *Oracle) Orders(accesses []*ir.Value, loop *ir.Loop) []Order {
	sites, promises := o.survey(accesses, loop)
	var orders []Order
	limit, partners := 1024+16*len(accesses), newPartners(sites, promises)
	for j, b := range sites {
		for _, i := range partners.before(j) {
			a := sites[i]
			if !a.store && !b.store {
				continue
			}
			forward, backward := promises.distances(a, b)
			if forward < Far {
				orders = append(orders, Order{i, j, forward})
			}
			if backward < Far {
				orders = append(orders, Order{j, i, backward})
			}
		}
		if len(orders) > limit {
			return serial(sites)
		}
	}
	return orders
}

// A site is an access reduced to numbers, since there is a question for each pair.
type site struct {
	base, promise int32
	offset, step  int32
	store, steady bool // steady: step holds
}

// promises holds an access of each kind that a loop has, and the answers so far.
type promises struct {
	f       *ir.Func
	region  *ir.Region
	kinds   []*ir.Access
	answers []answer
}

type answer struct{ known, within, forward, backward bool }

func (o *Oracle) survey(accesses []*ir.Value, loop *ir.Loop) ([]site, *promises) {
	p := &promises{f: o.f, region: loop.Region()}
	sites := make([]site, len(accesses))
	var bases []affine.Form
	for i, v := range accesses {
		target := o.Target(v)
		step, ok := o.Step(target, loop)
		sites[i] = site{
			base:    intern(&bases, target, affine.Form.SameBase),
			promise: intern(&p.kinds, v.Access, samePromise),
			offset:  target.Const, step: step.Const, store: v.IsStore(), steady: ok && step.IsConst(),
		}
	}
	p.answers = make([]answer, len(p.kinds)*len(p.kinds))
	return sites, p
}

func intern[T any](list *[]T, x T, same func(T, T) bool) int32 {
	for i, y := range slices.Backward(*list) {
		if same(x, y) {
			return int32(i)
		}
	}
	*list = append(*list, x)
	return int32(len(*list) - 1)
}

func samePromise(a, b *ir.Access) bool {
	return a == b || a.SameGroups(b) && a.Region == b.Region
}

func (p *promises) between(a, b site) answer {
	promised := &p.answers[int(a.promise)*len(p.kinds)+int(b.promise)]
	if !promised.known {
		x, y := p.kinds[a.promise], p.kinds[b.promise]
		*promised = answer{true, isFree(p.f, x, y, nil), isFree(p.f, x, y, p.region), isFree(p.f, y, x, p.region)}
	}
	return *promised
}

func (a answer) isWhole() bool { return a.within && a.forward && a.backward }

// distances are the least trips from a to a later b, which follows it in the trip,
// and from b to a later a, at which the two keep their order.
func (p *promises) distances(a, b site) (forward, backward int) {
	promised := p.between(a, b)
	gap, within := b.offset-a.offset, !promised.within
	forward, backward = unless(promised.forward), unless(promised.backward)
	if a.base == b.base && a.steady {
		forward, backward = meeting(gap, a.step), meeting(-gap, a.step)
	}
	if a.base == b.base {
		within = Near(gap)
	}
	if within {
		forward = 0
	}
	return forward, backward
}

func unless(free bool) (distance int) {
	if free {
		return Far
	}
	return 1
}

// serial keeps each access between the stores on either side of it.
func serial(sites []site) []Order {
	var orders []Order
	n := len(sites)
	first := slices.IndexFunc(sites, func(s site) bool { return s.store })
	link := func(from, to int) { orders = append(orders, Order{from % n, to % n, to/n - from/n}) }
	for last, i := first, first+1; i <= first+n; i++ {
		link(last, i)
		if sites[i%n].store {
			for load := last + 1; load < i; load++ {
				link(load, i)
			}
			last = i
		}
	}
	return orders
}
