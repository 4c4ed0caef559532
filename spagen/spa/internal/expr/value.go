// Package expr evaluates SPA's constant expressions, which have C's operators
// and precedence over integers, floats and addresses.
package expr

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Kind is the type of a value.
type Kind uint8

// The kinds of value.
const (
	Int     Kind = iota
	Single       // a float written with an f, rounded to 32 bits at each step
	Double       // a float written without
	Address      // a label plus an offset
)

// A Value is the result of an expression.
type Value struct {
	Kind  Kind
	Int   int64 // an integer, or the offset from Label
	Float float64
	Label string

	// single is Float rounded to 32 bits. A literal is rounded straight from
	// its digits, as rounding twice can miss the nearest value.
	single float32
}

// IsFloat reports whether v is a float of either width.
func (v Value) IsFloat() bool { return v.Kind == Single || v.Kind == Double }

// Convert returns the Single or Double nearest to a number.
func (v Value) Convert(kind Kind) (Value, error) {
	switch {
	case v.Kind == Address:
		return v, fmt.Errorf("'%s' is not a number or a defined symbol", v.Label)
	case v.Kind == Int && kind == Single:
		v = FloatValue(kind, float64(float32(v.Int)))
	case v.Kind == Int:
		v = FloatValue(kind, float64(v.Int))
	case kind == Single:
		v = FloatValue(kind, float64(v.single))
	default:
		v.Kind = kind
	}
	if !v.finite() {
		return v, errors.New("this number is too large for a float")
	}
	return v, nil
}

// FloatValue returns f as a Single or a Double.
func FloatValue(kind Kind, f float64) Value {
	if kind == Single {
		f = float64(float32(f))
	}
	return Value{Kind: kind, Float: f, single: float32(f)}
}

// String returns a literal for a number, which reads back as the same value.
func (v Value) String() string {
	switch v.Kind {
	case Single:
		return strconv.FormatFloat(v.Float, 'e', -1, 32) + "f"
	case Double:
		return strconv.FormatFloat(v.Float, 'e', -1, 64)
	default:
		return strconv.FormatInt(v.Int, 10)
	}
}

// Literal returns the value of a number token. It may have a sign, as it
// does where it stands for a preprocessor symbol.
func Literal(text string) (Value, error) {
	if text[0] == '\'' {
		return Value{Int: int64(text[1])}, nil
	}
	digits, negative := strings.CutPrefix(strings.ReplaceAll(text, "_", ""), "-")
	parse := intLiteral
	if !IsHex(digits) && strings.ContainsAny(digits, ".eEfF") {
		parse = floatLiteral
	}
	v, err := parse(digits)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return v, fmt.Errorf("the number %s is too large", text)
	case err != nil:
		return v, fmt.Errorf("'%s' is not a number", text)
	case negative:
		return v.negated(), nil
	}
	return v, nil
}

// IsHex reports whether a number token is hexadecimal.
func IsHex(text string) bool {
	return len(text) > 2 && text[0] == '0' && text[1]|0x20 == 'x'
}

func intLiteral(digits string) (Value, error) {
	n, err := strconv.ParseUint(strings.TrimRight(digits, "uUlL"), 0, 64)
	return Value{Int: int64(n)}, err
}

func floatLiteral(digits string) (Value, error) {
	if last := len(digits) - 1; digits[last]|0x20 == 'f' {
		f, err := strconv.ParseFloat(digits[:last], 32)
		return FloatValue(Single, f), err
	}
	f, err := strconv.ParseFloat(digits, 64)
	single, _ := strconv.ParseFloat(digits, 32) // too large gives an infinity, which its users refuse
	return Value{Kind: Double, Float: f, single: float32(single)}, err
}

func (v Value) negated() Value {
	v.Int, v.Float, v.single = -v.Int, -v.Float, -v.single
	return v
}

func (v Value) finite() bool { return !math.IsInf(v.Float, 0) && !math.IsNaN(v.Float) }

func boolValue(b bool) Value {
	if b {
		return Value{Int: 1}
	}
	return Value{}
}
