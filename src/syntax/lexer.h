// Tokens, made one at a time as the parser asks. The parser reads the inside of strings itself.
#pragma once

#include "src/syntax/ast.h"
#include "src/syntax/operators.h"

// Brackets, commas and the like are their own characters.
enum {
    TOKEN_END = 0,
    TOKEN_NEWLINE = '\n',
    TOKEN_ADJOINT = '\'',
    TOKEN_QUOTE = '"',
    TOKEN_NAME = 256,
    TOKEN_KEYWORD,
    TOKEN_LITERAL,
    TOKEN_OPERATOR,
    TOKEN_MACRO
};

typedef struct {
    int kind;
    Span span;
    Symbol *name; // of a name, keyword, operator or macro
    Value value;
    const Operator *operator; // also on `in` and `isa`
    bool dotted, updating;    // `.+` and `+=`
    bool space_before, space_after;
} Token;

typedef struct {
    Source *source;
    uint32_t position;
    bool after_value; // so that `'` is the adjoint
    Failure failure;
} Lexer;

Token next_token(Lexer *lexer);

// The length in bytes of the name that starts here, or 0.
uint32_t name_length(Lexer *lexer);
Symbol *take_name(Lexer *lexer, uint32_t length);

// literals.c. Each starts at the first character of what it reads.
Value lex_number(Lexer *lexer);
Value lex_character(Lexer *lexer);
void lex_escape(Lexer *lexer, Text *out);

static inline const char *lexer_text(const Lexer *lexer) { return lexer->source->text + lexer->position; }
static inline Span span_from(const Lexer *lexer, uint32_t start) {
    return (Span){lexer->source, start, lexer->position};
}
