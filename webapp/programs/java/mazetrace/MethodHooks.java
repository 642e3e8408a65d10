package mazetrace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Decides which hooks go where in one method. A hook only looks: the program still does each read,
 * write and call itself, so its values and exceptions are the JVM's own.
 */
final class MethodHooks {
  private static final Pattern TYPE = Pattern.compile("\\[*(L[^;]+;|[A-Z])");
  private static final Pattern READS = Pattern.compile("(get|charAt)\\(I\\).*");
  private static final Pattern WRITES = Pattern.compile("(set|setCharAt)\\(I(C|L[^;]+;)\\).*");
  private static final Pattern CHANGES =
      Pattern.compile("(add|offer|poll|remove)(All|First|Last)?|push|pop|clear|put|putIfAbsent|"
          + "fill|sort|swap|reverse|shuffle|setAll");
  private static final String OBJECT = "L";

  private final Code code;
  private final Pool pool;
  private final String descriptor;
  private final int offset, entry;
  private Splice splice;

  /** `offset` is how many lines of other files come before this one's. */
  MethodHooks(Code code, Pool pool, String name, String descriptor, int offset) {
    this.code = code;
    this.pool = pool;
    this.descriptor = descriptor;
    this.offset = offset;
    entry = name.equals("<init>") ? afterSuper() : 0;
  }

  /**
   * Until a constructor has called `super` or `this`, the verifier allows it no handler of ours.
   */
  private int afterSuper() {
    int unfinished = 0;
    for (int at : code.starts) {
      if (code.opAt(at) == Op.NEW) unfinished++;
      boolean constructs = code.opAt(at) == Op.INVOKESPECIAL && memberAt(at).name.equals("<init>");
      if (constructs && unfinished-- == 0) return code.endOf(at);
    }
    return 0;
  }

  List<Code.Local> parameters() {
    return code.locals.stream()
        .filter(
            local -> local.start == 0 && !local.name.equals("this") && !local.name.contains("$"))
        .sorted(Comparator.comparingInt(local -> local.slot))
        .collect(Collectors.toList());
  }

  /** The new code. A very long method gets only the hooks of its call, or else null. */
  byte[] hooked(int function, boolean showsVariables) {
    byte[] whole = hooked(function, showsVariables, true);
    return whole != null ? whole : hooked(function, showsVariables, false);
  }

  private byte[] hooked(int function, boolean showsVariables, boolean isDetailed) {
    splice = new Splice(code, pool, entry);
    splice.prologue.push(function).hook("enter");
    if (showsVariables) parameters().forEach(local -> show(splice.prologue, local));
    if (!code.lines.containsKey(entry)) splice.prologue.push(lineAt(entry)).hook("line");
    splice.onThrow.hook("fail");
    for (int index = code.starts.indexOf(entry); index < code.starts.size(); index++) {
      int at = code.starts.get(index), op = code.opAt(at);
      boolean isLine = code.lines.containsKey(at) && (isDetailed || at == entry);
      if (isLine) before(at).push(lineAt(at)).hook("line");
      Code.Local set = code.setAt(at);
      if (set != null && showsVariables) show(after(at), set);
      else if (op >= Op.IRETURN && op <= Op.RETURN) hookReturn(at);
      else if (op >= Op.PUTSTATIC && op <= Op.PUTFIELD) hookField(at);
      else if (isDetailed) hookAccess(index);
    }
    return splice.toAttribute();
  }

  private void show(Snippet snippet, Code.Local local) {
    snippet.load(local.descriptor, local.slot).box(local.descriptor).push(local.name).hook("set");
  }

  private void hookReturn(int at) {
    String type = descriptor.substring(descriptor.indexOf(')') + 1);
    if (type.equals("V")) before(at).hook("leave");
    else before(at).duplicate(type).box(type).hook("give");
  }

  private void hookField(int at) {
    Pool.Member field = memberAt(at);
    boolean isConstantOfEnum = field.descriptor.equals("L" + field.owner + ";");
    if (field.name.contains("$") || isConstantOfEnum) return;
    if (code.opAt(at) == Op.PUTSTATIC) {
      after(at).op(Op.GETSTATIC, code.bytes.getChar(at + 1)).box(field.descriptor);
      after(at).push(field.name).hook("share");
    } else if (code.opAt(at) == Op.PUTFIELD && field.descriptor.matches("(\\[|Ljava/util/).*")) {
      before(at).op(Op.DUP).push(field.name).hook("name");
    }
  }

  private void hookAccess(int index) {
    int at = code.starts.get(index), op = code.opAt(at);
    if (op >= Op.IALOAD && op <= Op.SALOAD) {
      hookRead(index);
    } else if (op >= Op.IASTORE && op <= Op.SASTORE) {
      boolean isInitialiser = opBefore(index, 3) == Op.DUP && Op.isConstant(opBefore(index, 2));
      if (!isInitialiser) hookWrite(index, "IJFDLIII".substring(op - Op.IASTORE).substring(0, 1));
    } else if (op >= Op.INVOKEVIRTUAL && op <= Op.INVOKEINTERFACE) {
      hookLibraryCall(index, memberAt(at), op == Op.INVOKESTATIC);
    }
  }

  private void hookLibraryCall(int index, Pool.Member method, boolean isStatic) {
    int at = code.starts.get(index);
    String signature = method.name + method.descriptor, whole = method.owner + "." + signature;
    String inside = method.descriptor.substring(1, method.descriptor.indexOf(')'));
    List<String> types =
        TYPE.matcher(inside).results().map(MatchResult::group).collect(Collectors.toList());
    if (whole.equals("java/lang/Thread.sleep(J)V") || whole.equals("java/lang/System.exit(I)V")) {
      splice.at(splice.instead, at).hook(method.name);
    } else if (whole.matches("java/lang/Thread.<init>.*J\\)V")) {
      before(at).hook("stackFor");
    } else if (whole.startsWith("java/lang/System.arraycopy")) {
      hookChange(at, types.subList(3, 5));
    } else if (!method.owner.matches("java/(util/(concurrent/)?\\w+|lang/String\\w*)")) {
      return;
    } else if (!isStatic && READS.matcher(signature).matches()) {
      hookRead(index);
    } else if (!isStatic && WRITES.matcher(signature).matches()) {
      hookWrite(index, types.get(1));
    } else if (CHANGES.matcher(method.name).matches()) {
      boolean hasHolder = !isStatic || (!types.isEmpty() && types.get(0).length() > 1);
      if (hasHolder) hookChange(at, types.subList(isStatic ? 1 : 0, types.size()));
    }
  }

  private void hookRead(int index) {
    int at = code.starts.get(index), isSpeltOut = Op.isConstant(opBefore(index, 1)) ? 1 : 0;
    before(at).op(Op.DUP2).push(isSpeltOut).push(lineAt(at)).hook("read");
  }

  private void hookWrite(int index, String type) {
    int at = code.starts.get(index), holder = code.maxLocals, place = holder + 1;
    boolean isPushed = opBefore(index, 1) <= Op.ALOAD_3;
    int isSpeltOut = isPushed && Op.isConstant(opBefore(index, 2)) ? 1 : 0;
    Snippet before = before(at).store(type, holder + 2);
    before.op(Op.DUP2).push(isSpeltOut).push(lineAt(at)).hook("reach");
    before.op(Op.DUP2).store("I", place).store(OBJECT, holder).load(type, holder + 2);
    after(at).load(OBJECT, holder).load("I", place).push(lineAt(at)).hook("wrote");
    splice.spareLocals = Math.max(splice.spareLocals, 4);
  }

  /** The container lies on the stack under values of these types. */
  private void hookChange(int at, List<String> above) {
    List<Integer> slots = new ArrayList<>();
    int free = code.maxLocals + 1;
    for (String type : above) {
      slots.add(free);
      free += Snippet.sizeOf(type);
    }
    for (int one = above.size() - 1; one >= 0; one--)
      before(at).store(above.get(one), slots.get(one));
    before(at).op(Op.DUP).store(OBJECT, code.maxLocals);
    for (int one = 0; one < above.size(); one++) before(at).load(above.get(one), slots.get(one));
    after(at).load(OBJECT, code.maxLocals).push(lineAt(at)).hook("changed");
    splice.spareLocals = Math.max(splice.spareLocals, free - code.maxLocals);
  }

  private int opBefore(int index, int distance) {
    return index < distance ? 0 : code.opAt(code.starts.get(index - distance));
  }

  private Pool.Member memberAt(int at) {
    return pool.new Member(code.bytes.getChar(at + 1));
  }

  private int lineAt(int at) {
    return offset + code.lineAt(at);
  }

  private Snippet before(int at) {
    return splice.at(splice.before, at);
  }

  private Snippet after(int at) {
    return splice.at(splice.after, at);
  }
}
