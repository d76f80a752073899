// The types, values and modules that exist before any program or library code has run.
#include "ir/builtin.h"
#include "ir/module.h"
#include "ir/value.h"

CoreTypes types;

static TypeList vars_named(const char *first, const char *second) {
    TypeList vars = {0};
    PUSH(vars, type_var(symbol_of(first), types.bottom, types.any));
    if (second)
        PUSH(vars, type_var(symbol_of(second), types.bottom, types.any));
    return vars;
}

static Type *declare_family(const char *name, Shape shape, TypeList vars, Type *super) {
    Type *wrapper = type_declare(symbol_of(name), base_module, shape, vars, super)->wrapper;
    binding_define_constant(module_binding(base_module, symbol_of(name)), (Value)wrapper);
    return wrapper;
}

static Type *declare(const char *name, Shape shape, Type *super) {
    return declare_family(name, shape, (TypeList){0}, super);
}

static Type *declare_primitive(const char *name, Shape shape, size_t size, Type *super) {
    Type *type = declare(name, shape, super);
    type->name->primitive_size = size;
    return type;
}

static void add_field(Type *family, const char *name, Type *type) {
    TypeName *declared = type_unwrap(family)->name;
    PUSH(declared->field_names, symbol_of(name));
    PUSH(declared->field_types, type);
}

// DataType is its own type and names are Symbols, so the first few are made blank and then filled.
static void declare_kinds(void) {
    struct {
        Type **type;
        const char *name;
    } kinds[] = {{&types.data_type, "DataType"}, {&types.any, "Any"},          {&types.symbol, "Symbol"},
                 {&types.string, "String"},      {&types.module, "Module"},    {&types.union_type, "Union"},
                 {&types.union_all, "UnionAll"}, {&types.type_var, "TypeVar"}, {&types.vararg, "Vararg"},
                 {&types.method, "Method"}};
    for (size_t at = 0; at < COUNT_OF(kinds); at++) {
        Shape shape = kinds[at].type == &types.any ? SHAPE_ABSTRACT : SHAPE_OPAQUE;
        *kinds[at].type = type_declare(NULL, NULL, shape, (TypeList){0}, NULL)->wrapper;
    }
    base_module = module_new(symbol_of("Base"), NULL);
    for (size_t at = 0; at < COUNT_OF(kinds); at++) {
        Type *type = *kinds[at].type;
        type->header.type = types.data_type;
        type->name->name = symbol_of(kinds[at].name);
        type->name->module = base_module;
        type->name->super = types.any;
        binding_define_constant(module_binding(base_module, type->name->name), (Value)type);
    }
    types.bottom = NEW(Type);
    *types.bottom = (Type){.header = {types.union_type}, .kind = TYPE_UNION};
    types.type = declare_family("Type", SHAPE_ABSTRACT, vars_named("T", NULL), types.any);
    types.string->name->super = declare("AbstractString", SHAPE_ABSTRACT, types.any);

    TypeName *tuple = type_declare(symbol_of("Tuple"), base_module, SHAPE_STRUCT, (TypeList){0}, types.any);
    types.tuple = tuple->wrapper; // the empty tuple lends its name to the variadic one
    types.tuple = tuple->wrapper = type_tuple((Type *[]){type_vararg(types.any, NULL)}, 1);
    binding_define_constant(module_binding(base_module, tuple->name), (Value)types.tuple);
}

static void declare_numbers(void) {
    types.number = declare("Number", SHAPE_ABSTRACT, types.any);
    types.real = declare("Real", SHAPE_ABSTRACT, types.number);
    types.abstract_float = declare("AbstractFloat", SHAPE_ABSTRACT, types.real);
    types.integer = declare("Integer", SHAPE_ABSTRACT, types.real);
    types.signed_integer = declare("Signed", SHAPE_ABSTRACT, types.integer);
    types.unsigned_integer = declare("Unsigned", SHAPE_ABSTRACT, types.integer);
    types.boolean = declare_primitive("Bool", SHAPE_BOOL, 1, types.integer);
    types.int8 = declare_primitive("Int8", SHAPE_SIGNED, 1, types.signed_integer);
    types.int16 = declare_primitive("Int16", SHAPE_SIGNED, 2, types.signed_integer);
    types.int32 = declare_primitive("Int32", SHAPE_SIGNED, 4, types.signed_integer);
    types.int64 = declare_primitive("Int64", SHAPE_SIGNED, 8, types.signed_integer);
    types.uint8 = declare_primitive("UInt8", SHAPE_UNSIGNED, 1, types.unsigned_integer);
    types.uint16 = declare_primitive("UInt16", SHAPE_UNSIGNED, 2, types.unsigned_integer);
    types.uint32 = declare_primitive("UInt32", SHAPE_UNSIGNED, 4, types.unsigned_integer);
    types.uint64 = declare_primitive("UInt64", SHAPE_UNSIGNED, 8, types.unsigned_integer);
    types.float16 = declare_primitive("Float16", SHAPE_FLOAT, 2, types.abstract_float);
    types.float32 = declare_primitive("Float32", SHAPE_FLOAT, 4, types.abstract_float);
    types.float64 = declare_primitive("Float64", SHAPE_FLOAT, 8, types.abstract_float);
    types.character =
        declare_primitive("Char", SHAPE_UNSIGNED, 4, declare("AbstractChar", SHAPE_ABSTRACT, types.any));

    for (int64_t at = 0; at < SMALL_INT_COUNT; at++)
        small_ints[at] = (Scalar){{types.int64}, (uint64_t)(at + SMALL_INT_MIN)};
    value_false = box_scalar(types.boolean, 0);
    value_true = box_scalar(types.boolean, 1);
}

static void declare_containers(void) {
    types.named_tuple = declare_family("NamedTuple", SHAPE_STRUCT, vars_named("names", "T"), types.any);
    types.abstract_array = declare_family("AbstractArray", SHAPE_ABSTRACT, vars_named("T", "N"), types.any);
    TypeList vars = vars_named("T", "N");
    types.array =
        declare_family("Array", SHAPE_OPAQUE, vars, type_apply(types.abstract_array, (Value *)vars.items, 2));

    types.box = declare("Box", SHAPE_MUTABLE, types.any);
    types.box->name->may_lack_fields = true;
    add_field(types.box, "contents", types.any);

    vars = vars_named("F", "K");
    types.keyword_call = declare_family("KeywordCall", SHAPE_STRUCT, vars, types.any);
    add_field(types.keyword_call, "callee", vars.items[0]);
    add_field(types.keyword_call, "keywords", vars.items[1]);

    types.xoshiro = declare("Xoshiro", SHAPE_MUTABLE, declare("AbstractRNG", SHAPE_ABSTRACT, types.any));
    for (int word = 0; word < 4; word++)
        add_field(types.xoshiro, formatted("s%d", word), types.uint64);
}

void core_start(void) {
    if (types.any)
        return;
    heap_start();
    declare_kinds();
    declare_numbers();
    declare_containers();
    types.function = declare("Function", SHAPE_ABSTRACT, types.any);
    types.nothing = declare("Nothing", SHAPE_STRUCT, types.any);
    value_nothing = type_instance(types.nothing);
    binding_define_constant(module_binding(base_module, symbol_of("nothing")), value_nothing);
    binding_define_constant(module_binding(base_module, base_module->name), (Value)base_module);
    main_module = module_new(symbol_of("Main"), NULL);
}
