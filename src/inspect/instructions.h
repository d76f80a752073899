// What can be told of a machine instruction from its spelling.
#pragma once

#include "src/inspect/assembly.h"

typedef enum { FLOW_ON, FLOW_CALL, FLOW_BRANCH, FLOW_JUMP, FLOW_RETURN } Flow;

Flow instr_flow(const MachineInstr *instr, Architecture architecture);

// The width of the vector registers that it works on as a whole, or 0 if it is scalar. Where the
// CPU chooses the width, it is the least that the architecture allows.
size_t instr_vector_bits(const MachineInstr *instr, Architecture architecture);

// What kind of work it does.
typedef enum {
    ROLE_CONTROL,
    ROLE_MOVE,
    ROLE_INTEGER,
    ROLE_FLOAT_TEST,
    ROLE_CONVERSION,
    ROLE_CALL,
    ROLE_FLOAT
} Role;

Role instr_role(const MachineInstr *instr, Architecture architecture);
