package isa

import (
	"slices"
	"strconv"
	"strings"
)

// An Op is an instruction without its operands.
type Op uint8

type row struct {
	name   string
	base   uint32 // the encoding with every operand zero
	form   form
	reads  readSet
	class  Class
	traits traits
	doc    string
}

type traits uint16

const (
	writes traits = 1 << iota
	pure
	float
	loads
	stores
	halts
	branches
	conditional
	testsHalf
	testsZero
	disables
	enables
)

type readSet uint8

const (
	readsNone readSet = iota
	readsA
	readsAB
	readsABC
	readsT
	readsTA
	readsTAB
)

var readSets = [...][]Field{
	readsA:   {RA},
	readsAB:  {RA, RB},
	readsABC: {RA, RB, RC},
	readsT:   {RT},
	readsTA:  {RT, RA},
	readsTAB: {RT, RA, RB},
}

var aliases = [...]struct {
	name string
	op   Op
}{
	{"bif", BIZ}, {"bifd", BIZD}, {"bife", BIZE},
	{"bit", BINZ}, {"bitd", BINZD}, {"bite", BINZE},
	{"bihf", BIHZ}, {"bihfd", BIHZD}, {"bihfe", BIHZE},
	{"biht", BIHNZ}, {"bihtd", BIHNZD}, {"bihte", BIHNZE},
}

// Lookup finds an instruction by its mnemonic or an alias, in either case.
func Lookup(mnemonic string) (Op, bool) {
	mnemonic = strings.ToLower(mnemonic)
	for lo, hi := 1, NumOps; lo < hi; {
		switch mid := (lo + hi) / 2; strings.Compare(table[mid].name, mnemonic) {
		case 0:
			return Op(mid), true
		case -1:
			lo = mid + 1
		default:
			hi = mid
		}
	}
	for _, alias := range aliases {
		if alias.name == mnemonic {
			return alias.op, true
		}
	}
	return Invalid, false
}

// String returns the mnemonic.
func (op Op) String() string {
	if op >= NumOps {
		return "Op(" + strconv.Itoa(int(op)) + ")"
	}
	return table[op].name
}

// Doc says what op does, in a phrase that follows its name: "adds words: ra + rb".
func (op Op) Doc() string { return table[op].doc }

// Reads lists the register fields that op reads, RT first if it is among them.
// The caller must not change the slice.
func (op Op) Reads() []Field { return readSets[table[op].reads] }

// Operands lists op's operands in the order of assembly text.
// The caller must not change the slice.
func (op Op) Operands() []Operand { return forms[table[op].form] }

// ImmKind returns the kind of the operand held in [Inst.Imm], or NoImm.
func (op Op) ImmKind() ImmKind {
	for _, o := range op.Operands() {
		if o.Imm != NoImm && !o.Imm.IsHint() {
			return o.Imm
		}
	}
	return NoImm
}

// Class returns the execution unit that runs op.
func (op Op) Class() Class { return table[op].class }

// Pipe returns the pipe that op issues to.
func (op Op) Pipe() Pipe { return op.Class().Pipe() }

func (op Op) has(t traits) bool { return table[op].traits&t != 0 }

// Writes reports whether op writes RT.
func (op Op) Writes() bool { return op.has(writes) }

// Tied reports whether op both reads and writes RT.
func (op Op) Tied() bool { return op.Writes() && slices.Contains(op.Reads(), RT) }

// Pure reports whether op's result depends only on its operands and immediate,
// and is its only effect, the FPSCR aside. [Eval] computes such results.
func (op Op) Pure() bool { return op.has(pure) }

// Float reports whether op is arithmetic that reads or sets the FPSCR.
func (op Op) Float() bool { return op.has(float) }

// IsLoad reports whether op reads the local store.
func (op Op) IsLoad() bool { return op.has(loads) }

// IsStore reports whether op writes the local store.
func (op Op) IsStore() bool { return op.has(stores) }

// IsBranch reports whether op may jump: a branch, a call or a return.
func (op Op) IsBranch() bool { return op.has(branches) }

// IsConditional reports whether op is a branch that tests RT. See [Taken].
func (op Op) IsConditional() bool { return op.has(conditional) }

// IsCall reports whether op is a branch that writes a return address to RT.
func (op Op) IsCall() bool { return op.IsBranch() && op.Writes() }

// IsHalt reports whether op is a conditional halt. See [Halts].
func (op Op) IsHalt() bool { return op.has(halts) }

// IsChannel reports whether op reads, writes or counts a channel.
func (op Op) IsChannel() bool { return op == RDCH || op == WRCH || op == RCHCNT }

// IsHint reports whether op names a branch and its target, as hbrp does not.
func (op Op) IsHint() bool { return op == HBR || op == HBRA || op == HBRR }

// OnlyTimes reports whether op changes nothing but timing: a hint, hbrp, nop or lnop.
func (op Op) OnlyTimes() bool { return op.Class() == ClassHINT || op == NOP || op == LNOP }

// DisablesInterrupts reports whether op is a branch with the d suffix.
func (op Op) DisablesInterrupts() bool { return op.has(disables) }

// EnablesInterrupts reports whether op is a branch with the e suffix.
func (op Op) EnablesInterrupts() bool { return op.has(enables) }
