package rules

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/spagen/spu/isa"
)

// Node is part of a rule's expression. Exactly one of op and name is set, or
// neither for the constant number.
type Node struct {
	Op       isa.Op
	Constant bool // op is applied to constants: it was written in [...]
	Name     byte
	Number   uint32
	Args     [3]int8 // indices of the operands
	End      int8    // index after the last node of its operands
}

// Expression lists nodes in preorder.
type Expression []Node

// MaxNodes bounds the left side of a rule.
const MaxNodes = 16

// Pattern is a rule ready for use.
type Pattern struct {
	From, To Expression
	When     Condition
}

// patterns holds the rules by their outermost instruction. Most compilations
// meet few instructions, so each list is parsed when it is first wanted.
var patterns = sync.OnceValue(func() *[isa.NumOps]func() []Pattern {
	var texts [isa.NumOps][]*Rule
	for i := range All {
		mnemonic, _, _ := strings.Cut(All[i].From, " ")
		op, _ := isa.Lookup(mnemonic)
		texts[op] = append(texts[op], &All[i])
	}
	var byOp [isa.NumOps]func() []Pattern
	for op, list := range texts {
		if list != nil {
			byOp[op] = sync.OnceValue(func() (parsed []Pattern) {
				for _, r := range list {
					parsed = append(parsed, r.Parse())
				}
				return parsed
			})
		}
	}
	return &byOp
})

// For lists the rules whose outermost instruction is op, in the order of trying.
func For(op isa.Op) []Pattern {
	if list := patterns()[op]; list != nil {
		return list()
	}
	return nil
}

// Parse makes the rule ready for use.
func (r *Rule) Parse() Pattern {
	from, _ := make(Expression, 0, 8).parse(r.From)
	to, _ := make(Expression, 0, 4).parse(r.To)
	return Pattern{from, to, r.when}
}

// parse appends the first expression of text, and returns the text that is left.
// Each instruction knows its number of operands, so brackets are only for the eye.
func (e Expression) parse(text string) (Expression, string) {
	token, rest, _ := strings.Cut(text, " ")
	n := Node{Constant: token[0] == '['}
	token = strings.Trim(token, "()[]")
	switch op, isOp := isa.Lookup(token); {
	case token[0] <= '9':
		number, _ := strconv.ParseInt(token, 0, 64)
		n.Number = uint32(number)
	case isOp && token != "A":
		n.Op = op
	default:
		n.Name = token[0]
	}
	at := len(e)
	e = append(e, n)
	for i := range n.Op.Reads() {
		e[at].Args[i] = int8(len(e))
		e, rest = e.parse(rest)
	}
	e[at].End = int8(len(e))
	return e, rest
}

// IsInvariant reports whether n names something that is invariant in a loop.
func (n Node) IsInvariant() bool { return n.Name == 'i' || n.Name == 'j' }

// IsHoistable reports whether e names nothing but invariants and constants.
func (e Expression) IsHoistable() bool {
	return !slices.ContainsFunc(e, func(n Node) bool { return n.Name >= 'a' && !n.IsInvariant() })
}
