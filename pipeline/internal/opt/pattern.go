package opt

import (
	"strconv"
	"strings"
	"sync"

	"github.com/spagen/spu/isa"
)

// node is part of a rule's expression. Exactly one of op and name is set, or
// neither for the constant number.
type node struct {
	op       isa.Op
	constant bool // op is applied to constants: it was written in [...]
	name     byte
	number   uint32
	args     [3]int8 // indices of the operands
	end      int8    // index after the last node of its operands
}

// expression lists nodes in preorder.
type expression []node

const maxNodes = 16

// pattern is a rule ready for use.
type pattern struct {
	from, to expression
	when     condition
}

// patterns holds the rules by their outermost instruction. Most compilations
// meet few instructions, so each list is parsed when it is first wanted.
var patterns = sync.OnceValue(func() *[isa.NumOps]func() []pattern {
	var texts [isa.NumOps][]*rule
	for i := range rules {
		mnemonic, _, _ := strings.Cut(rules[i].from, " ")
		op, _ := isa.Lookup(mnemonic)
		texts[op] = append(texts[op], &rules[i])
	}
	var byOp [isa.NumOps]func() []pattern
	for op, list := range texts {
		if list != nil {
			byOp[op] = sync.OnceValue(func() (parsed []pattern) {
				for _, r := range list {
					parsed = append(parsed, r.parse())
				}
				return parsed
			})
		}
	}
	return &byOp
})

func patternsFor(op isa.Op) []pattern {
	if list := patterns()[op]; list != nil {
		return list()
	}
	return nil
}

func (r *rule) parse() pattern {
	from, _ := make(expression, 0, 8).parse(r.from)
	to, _ := make(expression, 0, 4).parse(r.to)
	return pattern{from, to, r.when}
}

// parse appends the first expression of text, and returns the text that is left.
// Each instruction knows its number of operands, so brackets are only for the eye.
func (e expression) parse(text string) (expression, string) {
	token, rest, _ := strings.Cut(text, " ")
	n := node{constant: token[0] == '['}
	token = strings.Trim(token, "()[]")
	switch op, isOp := isa.Lookup(token); {
	case token[0] <= '9':
		number, _ := strconv.ParseInt(token, 0, 64)
		n.number = uint32(number)
	case isOp && token != "A":
		n.op = op
	default:
		n.name = token[0]
	}
	at := len(e)
	e = append(e, n)
	for i := range n.op.Reads() {
		e[at].args[i] = int8(len(e))
		e, rest = e.parse(rest)
	}
	e[at].end = int8(len(e))
	return e, rest
}
