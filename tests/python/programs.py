"""Running the programs that the page hands out."""

import subprocess
import sys

import pytest

needs_java = pytest.mark.usefixtures("java")

# The JVM would spend more time on optimising the compiler than that saves.
JAVAC = ["javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"]
JAVA_RUNNER = """public class Runner {
  public static void main(String[] names) throws Exception {
    for (String name : names) {
      System.out.println("=====");
      Class.forName(name).getMethod("main", String[].class).invoke(null, (Object) names);
      for (Thread thread : Thread.getAllStackTraces().keySet())
        if (thread.getName().equals("search")) thread.join();
    }
  }
}"""


def run(*command, **options):
    merged = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.run(command, **merged, **options).stdout


def run_python(program):
    return run(sys.executable, "-u", "-", input=program)


def run_java(programs, folder):
    """The output of each program. They share one compiler and one JVM, which start slowly."""
    (folder / "Runner.java").write_text(JAVA_RUNNER)
    classes = []
    for number, program in enumerate(programs):
        name = "Maze" if "class Maze" in program else "Queens"
        (folder / f"p{number}").mkdir()
        (folder / f"p{number}" / f"{name}.java").write_text(f"package p{number};\n{program}")
        classes.append(f"p{number}.{name}")
    subprocess.run([*JAVAC, "--release", "11", *folder.rglob("*.java")], check=True)
    return run("java", "Runner", *classes, cwd=folder).split("=====")[1:]


def reply_to(client, scene):
    route = "/api/queens" if scene.get("algorithm") == "queens" else "/api/solve"
    return client.post(route, json={**scene, "detail": "calls", "listings": True}).json


def program_of(client, scene, language):
    return client.post("/api/programs", json=scene).json[language]
