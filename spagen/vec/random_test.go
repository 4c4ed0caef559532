package vec_test

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen"
)

var (
	firstSeed = flag.Uint64("seed", 0, "the first random loop")
	loops     = flag.Uint64("loops", 40, "how many random loops to try")
)

func TestRandomLoops(t *testing.T) {
	var refused uint64
	for seed := *firstSeed; seed < *firstSeed+*loops; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			p := randomProgram(seed)
			object, err := compile(p, []int{2, 2, 0, 2, 1, 2, 3}[seed%7])
			if err != nil && strings.Contains(err.Error(), "cannot vectorise") {
				refused++
				return
			}
			require.NoError(t, err, "%v", p)
			check(t, p, object)
		})
	}
	t.Logf("%d of %d loops were refused", refused, *loops)
	assert.Less(t, refused, 1+*loops*2/3)
}

func compile(p *program, level int) ([]byte, error) {
	m := spagen.NewModule()
	m.Level = level
	p.build(m.Func("f"))
	return m.Object()
}

// Where the results and the arrays lie. An array's pointer is in the middle of its room.
const (
	dataStart  = 0x17000
	resultRoom = 0x100
	arrayRoom  = 0x9000
	maxLength  = 70
)

// check compares the object with the reference, at every length. Each array takes every
// alignment in turn, and each length is also run with all aligned, and all end to end.
func check(t *testing.T, p *program, object []byte) {
	t.Helper()
	code, err := sim.Load(object)
	require.NoError(t, err)
	c := checker{Machine: sim.New(code, sim.Config{}), program: p, Rand: rand.New(rand.NewPCG(1, 2))}
	c.fill()
	for n := -1; n <= maxLength; n++ {
		m, count := c.IntN(2+c.IntN(20))-1, n
		if p.count >= 0 {
			count = p.count
		}
		layouts := [][]int{c.apart(n + 1), c.apart(0), c.endToEnd(count, m)}
		if p.overlap {
			layouts = append(layouts, c.nudged(c.apart(0)[:1], 0), c.nudged(c.apart(n)[:1], 40), c.nudged(layouts[2], 4))
		}
		for _, bases := range layouts {
			if problem := c.call(count, m, bases); problem != nil {
				t.Fatalf("n = %d, m = %d, arrays at %#x: %v\n%v", count, m, bases, problem, p)
			}
		}
	}
}

// apart gives each array its own room, and another alignment for each turn.
func (c *checker) apart(turn int) (bases []int) {
	for i, a := range c.arrays {
		bases = append(bases, dataStart+resultRoom+i*arrayRoom+arrayRoom/2)
		if !a.aligned {
			bases[i] += (turn + i*(turn/16)) * a.kind.size() % 16
		}
	}
	return bases
}

// endToEnd packs what the loop touches of each array as closely as it can, in any order.
func (c *checker) endToEnd(n, m int) []int {
	bases := c.apart(0)
	dry := &reference{program: c.program, memory: c.scratch, bases: bases, m: m, dry: true}
	dry.run(n)
	end := bases[0] + c.IntN(16)
	for _, i := range c.Perm(len(bases)) {
		unit, reach := c.arrays[i].kind.size(), dry.reach[i]
		if c.arrays[i].aligned {
			unit = 16
		}
		if reach.to > 0 {
			shift := (end - reach.from + unit - 1) &^ (unit - 1)
			bases[i], end = bases[i]+shift, reach.to+shift
		}
	}
	return bases
}

// nudged moves each array by up to so many bytes. Those that have no base yet start from the first.
func (c *checker) nudged(from []int, most int) (bases []int) {
	for i, a := range c.arrays {
		base := from[min(i, len(from)-1)] + c.IntN(2*most+1) - most
		if a.aligned {
			base &^= 15
		}
		bases = append(bases, base&^(a.kind.size()-1))
	}
	return bases
}

type checker struct {
	*sim.Machine
	*program
	*rand.Rand
	memory, scratch []byte
}

func (c *checker) word(k kind) uint32 {
	switch choice := c.IntN(16); {
	case choice == 0:
		return []uint32{0, 1, 1 << 31, 1<<31 - 1, math.MaxUint32, 0x8000, 0x7fff}[c.IntN(7)]
	case k == f32 && choice > 1:
		return math.Float32bits(float32(c.NormFloat64() * 300))
	}
	return c.Uint32()
}

func (c *checker) fill() {
	c.memory = make([]byte, dataStart+resultRoom)
	for _, a := range c.arrays {
		for range arrayRoom / 4 {
			c.memory = binary.BigEndian.AppendUint32(c.memory, c.word(a.kind))
		}
	}
	c.scratch = make([]byte, len(c.memory))
	c.Write(dataStart, c.memory[dataStart:])
}

// renew changes a quadword, so that no later case finds its answer there already.
func (c *checker) renew(at int) {
	for i := range 4 {
		binary.BigEndian.PutUint32(c.memory[at+4*i:], c.word(c.arrays[len(c.arrays)-1].kind))
	}
	c.Write(uint32(at), c.memory[at:][:16])
}

func (c *checker) call(n, m int, bases []int) error {
	r := &reference{program: c.program, memory: c.memory, bases: bases, m: m}
	slots := []uint32{uint32(n), uint32(m)}
	for k := range kinds {
		bits := c.word(k)
		slots, r.scalars[k] = append(slots, bits), wrap(k, bits)
	}
	slots = append(slots, dataStart)
	for _, base := range bases {
		slots = append(slots, uint32(base))
	}
	r.run(n)

	args, buffers := []isa.Quad{}, []sim.Buffer{{Name: "results", Addr: dataStart, Size: resultRoom}}
	for _, slot := range slots {
		args = append(args, isa.Quad{slot, c.Uint32(), c.Uint32(), c.Uint32()})
	}
	for _, s := range r.reach {
		buffers = append(buffers, sim.Buffer{Name: "array", Addr: uint32(s.from), Size: uint32(s.to - s.from)})
	}
	c.Confine(buffers...)
	if _, err := c.Call("f", args...); err != nil {
		return err
	}
	return c.compare(r)
}

func (c *checker) compare(r *reference) error {
	for i, t := range c.totals {
		if got := read(c.Read(uint32(dataStart+16*i), 4), t.kind); got != r.results[i] {
			return fmt.Errorf("total %d is %#x, not %#x", i, got, r.results[i])
		}
	}
	for _, at := range c.Stored() {
		if at >= dataStart+resultRoom && int(at) < len(c.memory) && !r.stored[int(at)] {
			return fmt.Errorf("it stores to %#x, which the scalar loop does not", at)
		}
	}
	for _, at := range slices.Sorted(maps.Keys(r.stored)) {
		if got, want := c.Read(uint32(at), 16), c.memory[at:][:16]; !bytes.Equal(got, want) {
			return fmt.Errorf("%#x holds %x, not %x", at, got, want)
		}
		c.renew(at)
	}
	return nil
}
