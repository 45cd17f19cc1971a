"""Puts into words where and how a result folder was made."""

from collections import Counter
from pathlib import Path
from typing import Any


def plugin_text(plugin: dict[str, str]) -> str:
    remark = "" if plugin["optimised"] == "true" else ", not optimised"
    return f"{Path(plugin['file']).name} (SHA-256 {plugin['sha256'][:12]}{remark})"


def builds_text(builds: list[dict[str, Any]]) -> str:
    def text(build: dict[str, Any]) -> str:
        files = [("the program", build["program_sha256"]),
                 *((Path(each["file"]).name, each["sha256"]) for each in build["plugins"])]
        hashes = ", ".join(f"{name} {sha256[:12]}" for name, sha256 in files)
        return (f"{', '.join(build['algorithms'])} by the build of {build['commit']} ({hashes}), "
                f"from {build['started']}")
    return "; ".join(map(text, builds))


def provenance_of(manifest: dict[str, Any]) -> dict[str, str]:
    program, machine, limits = manifest["waymark"], manifest["machine"], manifest["limits"]
    cpus = Counter(host["cpu"] for host in manifest.get("hosts") or [])
    hosts = "; ".join(f"{count} with {cpu}" for cpu, count in cpus.items())
    added = manifest.get("added_later") or []
    builds = manifest.get("builds") or []
    return {
        "Program": f"Waymark {program['version']} ({program['commit']})",
        "Compiler": f"{program['compiler']} {program['flags']}",
        "Plugins": ", ".join(map(plugin_text, manifest.get("plugins") or [])) or "none",
        "Machine": f"{machine['cpu']}, {machine['cores']} cores",
        **({"Hosts of the searches": hosts} if hosts and cpus != {machine["cpu"]: 1} else {}),
        "System": str(machine["system"]),
        "Load at the start": str(machine["load"]),
        "Timed passes": str(manifest["repetitions"]),
        "Limits": f"{int(limits['time_ns']) / 1e9:g} s for a query, "
                  f"{int(limits['memory_bytes']) / 2**30:g} GiB",
        "Started": str(manifest.get("first_started", manifest["started"])),
        **({"Added later": ", ".join(added)} if added else {}),
        **({"Rows made": builds_text(builds)} if len(builds) > 1 else {}),
    }
