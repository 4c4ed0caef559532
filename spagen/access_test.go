package spagen_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen"
)

func TestAccessesMoveTheRightBytes(t *testing.T) {
	checkCopies[spagen.U8](t)
	checkCopies[spagen.I16](t)
	checkCopies[spagen.F32](t)
	checkCopies[spagen.Ptr[spagen.I32]](t)
	checkCopies[spagen.U64](t)
	checkCopies[spagen.F32x4](t)
}

// checkCopies copies one element, reached in every way, at every alignment.
func checkCopies[T spagen.Value](t *testing.T) {
	size := spagen.CType[T]().Size()
	type ptr = spagen.Ptr[T]
	ways := []struct {
		name     string
		reach    func(ptr) ptr
		align, n int
	}{
		{"plain", func(p ptr) ptr { return p }, size, 0},
		{"Add", func(p ptr) ptr { return p.Add(3).Add(-8) }, size, -5},
		{"Index", func(p ptr) ptr { return p.Add(1).Index(p.Func().I32(6)) }, size, 7},
		{"Aligned", func(p ptr) ptr { return p.Aligned().Add(3) }, 16, 3},
		{"aligned Index", func(p ptr) ptr { return p.Aligned().Add(1).Index(p.Func().I32(-3)).Add(1) }, 16, -1},
		{"AddBytes", func(p ptr) ptr { return p.AddBytes(p.Func().I32(int32(3 * size))) }, size, 3},
	}
	for _, way := range ways {
		for _, i := range []int{0, 1, -3, 9001 / size} {
			name := fmt.Sprintf("%T, %s, element %d", *new(T), way.name, i)
			checkCopy(t, name, size, way.align, (way.n+i)*size, func(f *spagen.Func) {
				to, from := way.reach(spagen.PtrParam[T](f, "to")), way.reach(spagen.PtrParam[T](f, "from"))
				to.Store(i, from.Load(i))
			})
			checkCopy(t, name+", unaligned", size, pick(way.align == 16 && size < 16 || way.name == "Aligned" || way.name == "aligned Index", 16, 1),
				(way.n+i)*size, func(f *spagen.Func) {
					to, from := way.reach(spagen.PtrParam[T](f, "to")), way.reach(spagen.PtrParam[T](f, "from"))
					to.StoreUnaligned(i, from.LoadUnaligned(i))
				})
		}
	}
}

func checkCopy(t *testing.T, name string, size, align, offset int, body func(*spagen.Func)) {
	f, memory := program(t, build(body)).Funcs[0], new([isa.LocalStoreSize]byte)
	random := rand.NewChaCha8([32]byte{})
	for skew := 0; skew < 16; skew += align {
		to, from := 0x1000+skew, 0x8000+skew*7%16
		window := memory[(to+offset)&^15-32:][:80]
		_, _ = random.Read(window)
		_, _ = random.Read(memory[from+offset-32:][:80])
		want := slices.Clone(window)
		copy(want[32+(to+offset)&15:], memory[from+offset:][:size])

		in := ir.Interpreter{Memory: memory, Stored: func(address uint32) {
			require.Contains(t, []int{(to + offset) &^ 15, (to + offset + size - 1) &^ 15}, int(address), name)
		}}
		in.Regs[3], in.Regs[4] = isa.Quad{uint32(to), 5, 6, 7}, isa.Quad{uint32(from), 9, 10, 11}
		require.NoError(t, in.Run(f))
		require.Equal(t, want, window, "%s, from %#x to %#x", name, from, to)
	}
}

func TestPointersThatOnlyLoadAreConst(t *testing.T) {
	m := build(func(f *spagen.Func) {
		param := func(name string) spagen.Ptr[spagen.I32] { return spagen.PtrParam[spagen.I32](f, name) }
		read, skewed, written, passed, returned := param("read"), param("skewed"), param("written"), param("passed"), param("returned")
		f.Loop(read.Load(0), func(l *spagen.Loop) { written.Walk(l, 1).Store(0, skewed.LoadUnaligned(0)) })
		f.Call(f.Module().Extern("g"), passed.Add(1))
		f.Return(returned)
	})
	var constant []string
	for _, p := range program(t, m).Funcs[0].Signature.Params {
		if p.Type.Const {
			constant = append(constant, p.Name)
		}
	}
	require.Equal(t, []string{"read", "skewed"}, constant)
}

func TestPromises(t *testing.T) {
	type ptr = spagen.Ptr[spagen.Quad]
	copyOne := func(to, from ptr) { to.Store(0, from.Load(0)) }
	again := func(f *spagen.Func, body func()) {
		top := f.NewLabel("top")
		f.Place(top)
		body()
		f.GotoIf(f.Rdch(isa.ChRdInMbox).NonZero(), top)
	}
	for _, c := range []struct {
		name string
		want bool
		body func(f *spagen.Func, p, q ptr)
	}{
		{"no groups", false, func(_ *spagen.Func, p, q ptr) { copyOne(p, q) }},
		{"one group", false, func(f *spagen.Func, p, q ptr) { copyOne(p.In(f.MemGroup("a")), q) }},
		{"same group", false, func(f *spagen.Func, p, q ptr) { copyOne(p.In(f.MemGroup("a")), q.In(f.MemGroup("a"))) }},
		{"two groups", true, func(f *spagen.Func, p, q ptr) { copyOne(p.In(f.MemGroup("a")), q.In(f.MemGroup("b"))) }},
		{"groups through a Var", true, func(f *spagen.Func, p, q ptr) {
			copyOne(spagen.NewVar(p.In(f.MemGroup("a"))).Get(), q.In(f.MemGroup("b")).Add(1))
		}},
		{"independent block", true, func(f *spagen.Func, p, q ptr) { f.Independent(func() { copyOne(p, q) }) }},
		{"half in the block", false, func(f *spagen.Func, p, q ptr) {
			v := q.Load(0)
			f.Independent(func() { p.Store(0, v) })
		}},
		{"loop", false, func(f *spagen.Func, p, q ptr) { f.Loop(f.I32(9), func(*spagen.Loop) { copyOne(p, q) }) }},
		{"independent loop", true, func(f *spagen.Func, p, q ptr) {
			f.Loop(f.I32(9), func(l *spagen.Loop) { copyOne(p, q); l.Independent() })
		}},
		{"loop of gotos", false, func(f *spagen.Func, p, q ptr) { again(f, func() { copyOne(p, q) }) }},
		{"before a loop of gotos", false, func(f *spagen.Func, p, q ptr) { copyOne(p, q); again(f, func() {}) }},
		{"legacy", true, func(f *spagen.Func, p, q ptr) { f.LegacyAliasing(); again(f, func() { copyOne(p, q) }) }},
	} {
		f := program(t, build(func(f *spagen.Func) {
			c.body(f, spagen.PtrParam[spagen.Quad](f, "p"), spagen.PtrParam[spagen.Quad](f, "q"))
		})).Funcs[0]
		var accesses []*ir.Access
		for v := range f.Values {
			if v.Access != nil {
				accesses = append(accesses, v.Access)
			}
		}
		require.Equal(t, c.want, f.Promised(accesses[0], accesses[1], nil), c.name)
	}
}
