"""Question banks: QTI 1.2 as Canvas reads it, and Moodle XML."""

import hashlib
import html
import io
import zipfile
from collections.abc import Sequence
from xml.etree.ElementTree import Element, indent, tostring

from symlsq.exams.items import Field, Item, Target


def _node(tag: str, *content: Element | str, **attributes: str) -> Element:
    """`continue_` stands for the attribute continue."""
    node = Element(tag, {name.rstrip("_"): value for name, value in attributes.items()})
    node.extend(part for part in content if isinstance(part, Element))
    node.text = "".join(part for part in content if isinstance(part, str)) or None
    return node


def _document(root: Element) -> bytes:
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def for_canvas(items: Sequence[Item], title: str) -> bytes:
    """There a numerical question has one field, and takes every listed value for right."""
    # A second import with the same identifiers would overwrite the first.
    name = "symlsq" + hashlib.sha256(repr((title, items)).encode()).hexdigest()[:24]
    questions = (
        _numerical(item, field, f"{name}_{i}_{j}")
        for i, item in enumerate(items)
        for j, field in enumerate(item.fields)
    )
    assessment = _node(
        "assessment", _node("section", *questions, ident="root_section"), ident=name, title=title
    )
    resource = _node("resource", _node("file", href=f"{name}.xml"), identifier=name, type="imsqti_xmlv1p2")
    manifest = _node(
        "manifest",
        _node("metadata", _node("schema", "IMS Content"), _node("schemaversion", "1.1.3")),
        _node("organizations"),
        _node("resources", resource),
        identifier=f"{name}_manifest",
        xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
    )
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for file, root in (
            ("imsmanifest.xml", manifest),
            (f"{name}.xml", _node("questestinterop", assessment)),
        ):
            archive.writestr(zipfile.ZipInfo(file), _document(root), zipfile.ZIP_DEFLATED)
    return content.getvalue()


def _material(text: str) -> Element:
    return _node("material", _node("mattext", text, texttype="text/html"))


def _numerical(item: Item, field: Field, ident: str) -> Element:
    (value, margin), points = field.right, float(item.points / len(item.fields))
    facts = (
        _node("qtimetadatafield", _node("fieldlabel", label), _node("fieldentry", entry))
        for label, entry in (("question_type", "numerical_question"), ("points_possible", f"{points:.4g}"))
    )
    equal, low, high = (
        _node(tag, f"{bound:f}", respident="response1")
        for tag, bound in (("varequal", value), ("vargte", value - margin), ("varlte", value + margin))
    )
    blank = _node("render_fib", _node("response_label", ident="answer1"), fibtype="Decimal")
    score = _node("decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal")
    return _node(
        "item",
        _node("itemmetadata", _node("qtimetadata", *facts)),
        _node(
            "presentation",
            _material(f"{item.question}<p>{field.label} ?</p>"),
            _node("response_str", blank, ident="response1", rcardinality="Single"),
        ),
        _node(
            "resprocessing",
            _node("outcomes", score),
            _node(
                "respcondition",
                _node("conditionvar", _node("other")),
                _node("displayfeedback", feedbacktype="Response", linkrefid="general_fb"),
                continue_="Yes",
            ),
            _node(
                "respcondition",
                _node("conditionvar", _node("or", equal, _node("and", low, high))),
                _node("setvar", "100", action="Set", varname="SCORE"),
                continue_="No",
            ),
        ),
        _node("itemfeedback", _node("flow_mat", _material(item.solution)), ident="general_fb"),
        ident=ident,
        title=f"{item.name}: {field.name}",
    )


def for_moodle(items: Sequence[Item], title: str) -> bytes:
    """Each exercise is one question of embedded answers."""

    def text(tag: str, content: str, **attributes: str) -> Element:
        return _node(tag, _node("text", content), **attributes)

    questions = (
        _node(
            "question",
            text("name", item.name),
            text("questiontext", item.question + "".join(map(_embedded, item.fields)), format="html"),
            text("generalfeedback", item.solution, format="html"),
            type="cloze",
        )
        for item in items
    )
    # In a category's path, a slash is written twice.
    category = _node(
        "question", text("category", f"$course$/top/{title.replace('/', '//')}"), type="category"
    )
    return _document(_node("quiz", category, *questions))


def _embedded(field: Field) -> str:
    def number(target: Target) -> str:
        return f"{target.value:f}:{target.margin:f}"

    def message(text: str) -> str:
        """The importer decodes entities once, after it has looked for the signs that end a message."""
        return html.escape(html.escape(text, quote=False), quote=False).replace("}", "\\}").replace("~", "∼")

    wrong = "".join(f"~%0%{number(target)}#{message(text)}" for target, text in field.wrong)
    return f"<p>{field.label} {{1:NUMERICAL:={number(field.right)}{wrong}}}</p>\n"
