// Package lower turns parsed functions into SSA form, and warns of registers
// that are misused.
package lower

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa/internal/syntax"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

type lowerer struct {
	*ir.Builder
	src *syntax.Func
	log *token.Log
	abi

	blocks   map[int]*ir.Block // by the index of the statement that starts each
	tops     tops
	promises []promise
	// stmts finds a statement by the position that the builder reports it with.
	// What a call does to registers of its own accord has another position.
	stmts map[*ir.Pos]*syntax.Stmt
}

// A promise is a branch that says how many trips its loop makes.
type promise struct {
	stmt *syntax.Stmt
	from *ir.Block
}

// Func lowers a function that has no errors. Callees are the file's CustomFuncs.
func Func(src *syntax.Func, callees Callees, log *token.Log) *ir.Func {
	l := &lowerer{
		Builder: ir.NewBuilder(src.Name, src.Pos), src: src, log: log, abi: abi{callees: callees},
		blocks: map[int]*ir.Block{}, stmts: make(map[*ir.Pos]*syntax.Stmt, len(src.Body)),
	}
	l.Func.Signature, l.Func.Settings = src.Signature, src.Settings
	l.Func.Section, l.Func.Local, l.Func.GlobalGroups = src.Section, src.Local, src.Ordered
	l.enter()
	l.body()
	l.leave()
	usage := l.FinishText()
	l.settleRegisters()
	l.describeLoops()
	l.warn(usage)
	return l.Func
}

func (l *lowerer) body() {
	for _, label := range l.src.Labels {
		l.blockAt(label.Index).Label = label.Name
	}
	l.findTops()
	for i := 0; i <= len(l.src.Body); i++ {
		if b := l.blocks[i]; b != nil {
			l.Start(b)
		}
		for _, b := range l.tops.inner[i] {
			l.Start(b)
		}
		if i < len(l.src.Body) {
			l.statement(l.src.Body[i], i)
		}
	}
}

func (l *lowerer) blockAt(index int) *ir.Block {
	if l.blocks[index] == nil {
		l.blocks[index] = l.Func.NewBlock()
	}
	return l.blocks[index]
}

func (l *lowerer) statement(s *syntax.Stmt, index int) {
	l.Pos, l.stmts[s.Pos] = s.Pos, s
	args := l.read(s)
	if s.FirstCount() != "" {
		l.promises = append(l.promises, promise{s, l.Block()})
	}
	var v *ir.Value
	switch s.Kind {
	case ir.Jump:
		l.Jump(l.target(s))
	case ir.Branch:
		l.branch(s, args[0], index+1)
	case ir.Goto:
		l.computedJump(s, args[0])
	case ir.TailCall:
		l.tailCall(s, args)
	case ir.Call:
		l.call(s, args)
	case ir.Probe:
		l.Probe(s.Inspection, args...)
	case ir.Inst:
		v = l.Inst(s.Op, s.Imm, args...)
		if v.Ref = s.Ref; v.Access != nil {
			v.Access.Groups = s.Groups
		}
	default:
		v = l.Emit(s.Kind, args...)
		v.Op, v.Quad = s.Op, s.Quad
	}
	if s.Dst != nil {
		l.write(s, v)
	}
}

func (l *lowerer) branch(s *syntax.Stmt, cond *ir.Value, next int) {
	if s.Target.Index != next {
		from, taken, notTaken := l.Block(), l.target(s), l.blockAt(next)
		if l.Branch(s.Op, cond, taken, notTaken); s.Likely {
			from.Likely = taken
		} else if s.Unlikely {
			from.Likely = notTaken
		}
		return
	}
	// It skips nothing, as when an .if has emptied its arm, but still reads its register.
	arm := l.Func.NewBlock()
	l.Branch(s.Op, cond, l.blocks[next], arm)
	l.Start(arm)
}

// computedJump goes through a variable of its own, since jumps that share a label become one.
func (l *lowerer) computedJump(s *syntax.Stmt, address *ir.Value) {
	targets := make([]ir.Target, len(s.Cases))
	for i, label := range s.Cases {
		targets[i] = ir.Target{Symbol: label.Symbol, Block: l.blocks[label.Index]}
	}
	address = l.Emit(ir.Copy, address)
	address.Name = "@target"
	l.Goto(address, targets...)
}

func (l *lowerer) read(s *syntax.Stmt) []*ir.Value {
	args := make([]*ir.Value, len(s.Args))
	for i, o := range s.Args {
		args[i] = l.Get(o.Var)
	}
	return args
}

func (l *lowerer) write(s *syntax.Stmt, v *ir.Value) {
	x := s.Dst.Var
	v.Name = s.Dst.Name
	l.Set(x, v)
	if x.Physical && x.Reg == ir.StackReg {
		l.Emit(ir.MoveStack, v)
	}
}

// describeLoops puts each loop at its label, and gives it the promises of its branches.
func (l *lowerer) describeLoops() {
	for _, label := range l.src.Labels {
		for _, b := range append(l.tops.inner[label.Index], l.blocks[label.Index]) {
			if b.Loop != nil && b.Label == label.Name {
				b.Loop.Pos = label.Pos
			}
		}
	}
	if len(l.promises) == 0 {
		return
	}
	loops := l.Func.Loops()
	for _, p := range l.promises {
		loop := loops.Of(p.from)
		for loop != nil && !slices.Contains(p.from.Succs, loop.Header) {
			loop = loop.Parent
		}
		if loop == nil || loop.Latch() != p.from {
			l.log.Notef(p.stmt.Pos, "%s is ignored: this is not the one branch back to the top of a loop", p.stmt.FirstCount())
			continue
		}
		info := loop.Header.Loop
		info.MinTrip, info.MaxTrip, info.UsualTrip = p.stmt.MinTrip, p.stmt.MaxTrip, p.stmt.UsualTrip
		if p.stmt.Kind == ir.Jump {
			info.AddTestTrip()
		}
	}
}
