"""The dataclasses' methods that the site builder compiles ahead of time."""

from tools.page_python import PagePython

COUNT_COMPILATIONS = """
import dataclasses, sys
compiled = []
sys.addaudithook(lambda event, details: event == "compile" and compiled.append(details))

def compilations_for(field_name):
    before = len(compiled)
    made = type("Made", (), {"__annotations__": {field_name: int}})
    made = dataclasses.dataclass(frozen=True)(made)
    assert made(1) == made(1) != made(2)
    return len(compiled) - before
"""


def test_only_a_class_unlike_those_of_start_up_has_its_methods_compiled_in_the_page(visit):
    python = PagePython(visit().page.evaluate)
    python.run(COUNT_COMPILATIONS)
    assert python.run("compilations_for('card')") == 0
    assert python.run("compilations_for('unheard_of')") == 1
