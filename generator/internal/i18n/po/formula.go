package po

import (
	"errors"
	"go/ast"
	goparser "go/parser"
	"go/token"
	"regexp"
	"strconv"
	"strings"
)

// PluralForms is a header's rule for choosing among an entry's translations.
type PluralForms struct {
	Count int
	root  *choice
}

// choice is `test ? yes : no`, or just the value of test if yes is nil.
type choice struct {
	test    ast.Expr
	yes, no *choice
}

var (
	formsPattern  = regexp.MustCompile(`(?i)^\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([n0-9\s()?:=!<>&|%+*/-]+);?\s*$`)
	errPluralForm = errors.New("not a plural formula")
)

// maxFormula is twice the length of any language's.
const maxFormula = 600

// ParsePluralForms reads the value of a Plural-Forms field.
func ParsePluralForms(field string) (*PluralForms, error) {
	match := formsPattern.FindStringSubmatch(field)
	if match == nil || len(field) > maxFormula {
		return nil, errPluralForm
	}
	count, _ := strconv.Atoi(match[1])
	root, err := parseChoice(match[2])
	return &PluralForms{count, root}, err
}

// parseChoice splits off C's conditional operator. What is left is also an expression in Go.
func parseChoice(text string) (*choice, error) {
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "?") {
		test, err := goparser.ParseExpr(text)
		return &choice{test: test}, err
	}
	depth, open, question := 0, 0, -1
	for i, c := range text {
		switch {
		case c == '(':
			depth++
		case c == ')':
			depth--
		case depth == 0 && c == '?':
			open++
			if question < 0 {
				question = i
			}
		case depth == 0 && c == ':' && open > 1:
			open--
		case depth == 0 && c == ':' && open == 1:
			test, testErr := goparser.ParseExpr(text[:question])
			yes, yesErr := parseChoice(text[question+1 : i])
			no, noErr := parseChoice(text[i+1:])
			return &choice{test, yes, no}, errors.Join(testErr, yesErr, noErr)
		}
	}
	if question < 0 && text[0] == '(' && text[len(text)-1] == ')' {
		return parseChoice(text[1 : len(text)-1])
	}
	return nil, errPluralForm
}

// Index returns which translation a whole number takes.
func (f *PluralForms) Index(n int) int {
	c := f.root
	for c.yes != nil {
		if evaluate(c.test, n) != 0 {
			c = c.yes
		} else {
			c = c.no
		}
	}
	return min(max(evaluate(c.test, n), 0), f.Count-1)
}

func evaluate(expression ast.Expr, n int) int {
	switch e := expression.(type) {
	case *ast.Ident:
		return n
	case *ast.BasicLit:
		value, _ := strconv.Atoi(e.Value)
		return value
	case *ast.ParenExpr:
		return evaluate(e.X, n)
	case *ast.UnaryExpr:
		return apply(token.EQL, evaluate(e.X, n), 0)
	case *ast.BinaryExpr:
		return apply(e.Op, evaluate(e.X, n), evaluate(e.Y, n))
	}
	return 0
}

func apply(op token.Token, a, b int) int {
	switch {
	case op == token.REM && b != 0:
		return a % b
	case op == token.QUO && b != 0:
		return a / b
	case op == token.ADD:
		return a + b
	case op == token.SUB:
		return a - b
	case op == token.MUL:
		return a * b
	case op == token.EQL && a == b, op == token.NEQ && a != b,
		op == token.LSS && a < b, op == token.LEQ && a <= b, op == token.GTR && a > b, op == token.GEQ && a >= b,
		op == token.LAND && a != 0 && b != 0, op == token.LOR && (a != 0 || b != 0):
		return 1
	}
	return 0
}
