"""Every value that the page holds is the value that a Java program had then.

The reference is the program itself, which prints all its values after each change.
"""

import json
import random

import pytest

from tests.python.test_objects import MOST_CALLS, in_the_page
from webapp.programs.process.commands import show_file

JAVA_START = """\
import java.util.*;
public class Main {
  static class Node { int value; Node next; long big; }
  static int[] shared = {1};
  static List<Integer> list = new ArrayList<>(), other = list;
  static LinkedList<Integer> linked = new LinkedList<>();
  static Deque<Integer> deque = new ArrayDeque<>();
  static Stack<Integer> stack = new Stack<>();
  static Queue<Integer> heap = new PriorityQueue<>();
  static Set<Integer> set = new HashSet<>();
  static Map<Integer, Integer> map = new HashMap<>();
  static StringBuilder text = new StringBuilder();
  static int[][] table = new int[3][2];
  static Integer[] boxed = {3, 1, 2};
  static Node node = new Node();
  static String tell() {
    List<Object> parts = new ArrayList<>(List.of(Arrays.toString(shared), list, other, linked));
    parts.addAll(List.of(deque, stack, heap, new TreeSet<>(set), text.chars().boxed().toList()));
    parts.addAll(List.of(Arrays.deepToString(table), Arrays.toString(boxed)));
    parts.add(new TreeMap<>(map).entrySet().stream()
        .map(e -> List.of(e.getKey(), e.getValue())).toList());
    parts.add(List.of(node.value, node.big, node.next == null ? -1 : node.next.value));
    return parts.toString();
  }
""".replace(".toList()", ".collect(java.util.stream.Collectors.toList())")
JAVA_CHANGES = (
    """\
shared[0] += {n}|shared = table[{i}]|table[{i}][1] = {n}|table[0] = table[{i}]|table[{i}][0]++
Arrays.fill(table[{i}], {n})|Arrays.sort(shared)|System.arraycopy(table[0], 0, table[{i}], 1, 1)
list.add({n})|list.add({n})|list.add(0, {n})|list.add({i}, {n})|list.set({i}, {n})|list.remove({i})
list.remove(Integer.valueOf({i}))|list.remove(list.size() - 1)|list.addAll(List.of({i}, {n}))
other = new ArrayList<>(list)|other = list|other.add({n})|Collections.swap(list, 0, {i})
Collections.reverse(list)|list.sort(null)|list.removeIf(one -> one == {n})
list.subList(0, {i}).clear()
{{ Iterator<Integer> at = list.iterator(); at.next(); at.remove(); }}|list.forEach(stack::push)
linked.add({n})|linked.push({n})|linked.addFirst({n})|linked.poll()|linked.remove()|linked.removeLast()
linked.pop()|linked.add(0, {n})|linked.remove(Integer.valueOf({n}))|linked.addAll(List.of({i}, {n}))
deque.push({n})|deque.offer({n})|deque.pop()|deque.pollLast()|deque.addLast({n})|deque.remove({n})
stack.push({n})|stack.pop()|stack.add(0, {n})|heap.add({n})|heap.offer({i})|heap.poll()
set.add({n})|set.remove({n})|set.addAll(list)|set.clear()|map.put({i}, {n})|map.remove({i})
map.merge({i}, 1, Integer::sum)|map.computeIfAbsent({n}, key -> {i})|map.putIfAbsent({i}, {n})
map.keySet().remove({i})|map.entrySet().forEach(entry -> entry.setValue({n}))
map.compute({i}, (k, v) -> null)
text.append({n})|text.append("ab")|text.setLength(text.length() - 1)|text.deleteCharAt({i})
text.insert(0, 'x')|text.reverse()|text.setCharAt(0, 'z')|text.replace(0, 1, "yy")
Collections.swap(Arrays.asList(boxed), 0, {i})|boxed[{i}] = {n}|Arrays.sort(boxed)
node.value = {n}|node.big += {n}|node.next = new Node()|node.next.value = {n}
node = node.next == null ? node : node.next
""".replace("\n", "|")
    .strip("|")
    .split("|")
)


def as_java_tells_it(variables):
    """Turn the page's snapshot into the nested numbers that the program's own `tell` prints."""
    met = []

    def plain(form):
        if not isinstance(form, list):
            return (
                met[form]
                if isinstance(form, int)
                else ord(form[1])
                if form[0] == '"'
                else json.loads(form)
            )
        kind, items = form
        met.append(whole := {} if kind == "instance" else [])
        if kind == "instance":
            whole.update((name, plain(one)) for name, one in items)
        else:
            parts = [[*map(plain, one)] if kind == "dict" else plain(one) for one in items]
            whole += parts if kind == "list" else sorted(parts)
        return whole

    now = {name: plain(form) for name, form in variables}
    names = "shared list other linked deque stack heap set text table boxed map"
    node = now["node"]
    return [
        *map(now.get, names.split()),
        [node["value"], node["big"], (node["next"] or {"value": -1})["value"]],
    ]


@pytest.mark.usefixtures("java")
@pytest.mark.parametrize("seed", range(2))
def test_generated_java(tmp_path, seed):
    rng = random.Random(seed)
    changes = [
        one.format(i=rng.randrange(3), n=rng.randrange(1, 6))
        for one in rng.sample(JAVA_CHANGES * 2, MOST_CALLS - 4)
    ]
    lines = "".join(
        f"try {{ {one}; }} catch (RuntimeException e) {{}} System.out.println(tell());\n"
        for one in changes
    )
    source = f"{JAVA_START}public static void main(String[] args) {{\n{lines}}}}}"
    (file := tmp_path / "Main.java").write_text(source)
    shown = show_file(file, source, [], b"")
    [moments] = in_the_page([(shown.for_page(), [])])
    told = shown.report()["output"].splitlines()
    assert len(told) == len(changes), shown.message()
    for change, line, moment in zip(changes, told, moments, strict=True):
        assert as_java_tells_it(moment[0]) == json.loads(line), change
