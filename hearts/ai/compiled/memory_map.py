"""Where things lie in the module's memory, for the compiler and for the caller alike."""

from hearts.ai.inputs.layout import Layout

PAGE_BYTES = 1 << 16
NETWORK_COUNT = 6  # Each role's for Classic, and then each role's for the variants.
MAX_LAYERS = 6
MAX_WIDTH = 320  # Of a layer.
WIDTH_STEP = 32  # SIMD works on this many outputs at a time.
CACHE_SLOTS = 2048
STACK_BYTES = 3 * PAGE_BYTES
MESSAGE_BYTES = 16 * PAGE_BYTES
ARENA_BYTES = 32 * PAGE_BYTES
WEIGHTS_BYTES = 32 * PAGE_BYTES

# A network's record is its count of layers, which is 0 until it is loaded, and these for each.
LAYER_FIELDS = 4
WEIGHTS_FIELD, BIASES_FIELD, WIDTH_FIELD, GAIN_FIELD = range(1, LAYER_FIELDS + 1)
INPUTS_FIELD = 1 + LAYER_FIELDS * MAX_LAYERS  # The first layer's count of inputs comes last.
RECORD_FIELDS = INPUTS_FIELD + 1

# Every size is a multiple of 16 bytes.
_memory = Layout()
_memory.block("the module's constants and variables", PAGE_BYTES)
STACK_TOP = _memory.block("the stack, which grows down", STACK_BYTES) + STACK_BYTES
WANTED_NETWORK = _memory.block("one more than the number of a network that must be loaded", 16)
RECORDS = _memory.block("each network's record", NETWORK_COUNT, RECORD_FIELDS, 8)
SCALES = _memory.block("each network's scale", NETWORK_COUNT, 8)
LANES = _memory.block("a layer's sums", MAX_WIDTH, 4)
ACTIVATIONS = _memory.block("a hidden layer's activations", MAX_WIDTH)
ACTIVE_UNITS = _memory.block("the units whose activation is not zero", MAX_WIDTH + 4, 4)
CACHED_KEYS = _memory.block("the network and the key in each slot", CACHE_SLOTS, 2, 8)
CACHED_SUMS = _memory.block("the first layer's sums in each slot", CACHE_SLOTS, MAX_WIDTH, 2)
MESSAGE = _memory.block("a kernel's arguments", MESSAGE_BYTES)
ARENA = _memory.block("the lists and tables of one item", ARENA_BYTES)
WEIGHTS = _memory.block("the weights and biases", WEIGHTS_BYTES)
PAGES = _memory.size // PAGE_BYTES + 1
