#include "core/config/yaml/yamleditor.h"
#include "core/connect/configtext.h"
#include "core/connect/splicer.h"

namespace patchbay {
namespace {

TextNode outlineOfYaml(const YamlNode &node)
{
    TextNode outline{.begin = node.begin, .valueBegin = node.begin, .end = node.end, .text = node.value.toText()};
    if (node.isList()) {
        outline.form = TextNode::Form::List;
        for (const YamlNode &item : node.children)
            outline.children.push_back(outlineOfYaml(item));
    } else if (node.isMap()) {
        outline.form = TextNode::Form::Map;
        for (size_t i = 0; i < node.children.size(); i += 2) {
            TextNode &member = outline.children.emplace_back(outlineOfYaml(node.children[i + 1]));
            member.key = QStringList{node.children[i].value.toText()};
            member.begin = node.children[i].begin;
            member.keyEnd = node.children[i].end;
        }
    }
    return outline;
}

/// editYaml() does the work, except for whole members of a block map, which go and come with their comments.
class YamlConfig final : public ConfigText
{
public:
    TextNode outline() const override { return outlineOfYaml(m_document.root); }

private:
    static const TextNode *blockMap(const TextNode &root, const QStringList &path, const Splicer &text)
    {
        const TextNode *map = root.find(path);
        return map && map->form == TextNode::Form::Map && text.at(map->valueBegin) != '{' ? map : nullptr;
    }

    Result<YamlValue> read(const QByteArray &text) override
    {
        Result<YamlDocument> document = parseYaml(text);
        if (!document)
            return document.error();
        m_document = std::move(*document);
        return m_document.root.value.isNull() ? YamlValue::map() : m_document.root.value;
    }

    Result<QByteArray> textMeaning(const YamlValue &root) const
    {
        const Result<YamlDocument> edited = editYaml(m_document, root);
        if (!edited)
            return edited.error();
        return edited->text;
    }

    Result<QByteArray> textWith(const QStringList &, const YamlValue &, const YamlValue &root) const override
    {
        return textMeaning(root);
    }

    Result<QByteArray> textWithout(const QStringList &map, const QStringList &keys,
                                   const YamlValue &root) const override
    {
        Splicer splicer(text());
        const TextNode all = outline();
        if (const TextNode *block = blockMap(all, map, splicer)) {
            for (const TextNode &member : block->children) {
                if (keys.contains(member.key.first()))
                    splicer.erase(splicer.lineStart(member.begin), splicer.nextLineStart(member.end));
            }
        }
        const Result<YamlDocument> edited = parseYaml(splicer.result());
        if (edited && (edited->root.value.isNull() ? YamlValue::map() : edited->root.value) == root)
            return edited->text;
        return textMeaning(root);
    }

    QByteArray textWithCopies(const QStringList &map, const QStringList &keys, const ConfigText &from) const override
    {
        Splicer splicer(text());
        const Splicer fromText(from.text());
        const TextNode all = outline();
        const TextNode allOfFrom = from.outline();
        const TextNode *target = blockMap(all, map, splicer);
        const TextNode *block = blockMap(allOfFrom, map, fromText);
        if (!target || !block)
            return text();

        // The colon stands for the opening bracket that a block map lacks.
        TextNode source = *block;
        source.valueBegin = source.keyEnd;
        const QByteArray indent = splicer.itemIndent(*target, {});
        const Splicer::Insertions insertions = splicer.piecesFor(*target, fromText, source, keys, indent);
        for (const auto &[index, pieces] : insertions.asKeyValueRange()) {
            qsizetype position = splicer.nextLineStart(index > 0 ? target->children[index - 1].end : target->keyEnd);
            for (const Splicer::Piece &piece : pieces) {
                position = splicer.passLead(position, piece.lead);
                splicer.insertLines(position, {indent + piece.body + piece.comment});
            }
        }
        return splicer.result();
    }

    YamlDocument m_document;
};

} // namespace

ConfigText::Pointer makeYamlConfig()
{
    return std::make_unique<YamlConfig>();
}

} // namespace patchbay
