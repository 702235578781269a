compile_sources += files('fl-assembler.c', 'fl-disassembler.c', 'fl-operand.c', 'fl-slots.c')
