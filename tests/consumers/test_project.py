"""Project files, as other programs read them."""

import json

import jsonschema
from harness import ROOT, Case


def schema(name):
    return json.loads((ROOT / f"docs/schemas/{name}.schema.json").read_text())


def project_validator():
    """It holds the level's schema, so that nothing is fetched, and refuses fields that are not listed."""
    project, level = schema("project"), schema("level")
    jsonschema.Draft202012Validator.check_schema(project)
    for name, field in project["properties"].items():
        if field.get("$ref") == f"level.schema.json#/properties/{name}":
            project["properties"][name] = level["properties"][name]
    project["$defs"] = {**level["$defs"], **project["$defs"]}
    project["additionalProperties"] = project["$defs"]["level"]["additionalProperties"] = False
    return jsonschema.Draft202012Validator(project)


class Projects(Case):
    def test_projects_are_valid(self):
        for name in ("meadow", "yard"):
            self.scarp("import", ROOT / f"levels/{name}.scarp", "-o", f"{name}.scarp")
        self.scarp("project", "meadow.scarp", "yard.scarp", "-o", "game.scarp-project")
        validator = project_validator()
        for path in [self.folder / "game.scarp-project", *(ROOT / "levels").rglob("*.scarp-project")]:
            project = json.loads(path.read_text())
            validator.validate(project)
            self.assertFalse(validator.is_valid({**project, "levels": [{"at": [0, 0]}]}))
