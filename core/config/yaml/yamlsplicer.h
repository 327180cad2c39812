#pragma once

#include "core/config/yaml/textlines.h"
#include "core/config/yaml/yamlemitter.h"

#include <QSet>

namespace patchbay {

/// Works out which bytes of a document to change. It may be wrong about unusual YAML, so its result is only a proposal:
/// use it through editYaml(), which checks it.
class YamlSplicer
{
public:
    explicit YamlSplicer(const YamlDocument &document);

    void become(const YamlValue &wanted);
    void renameKey(const QStringList &path, const QString &newKey);

    QByteArray result() const { return m_lines.result(); }
    /// Why the proposal may turn out wrong, if a shared value was in its way.
    const Message &blockingError() const { return m_blockingError; }

private:
    /// A map's member or a list's item.
    struct Element
    {
        const YamlNode *key = nullptr;
        const YamlNode *value = nullptr;
        qsizetype begin = 0; ///< Of its key, its dash, or in a flow list its value.
        bool kept = false;
        QByteArrayList newBefore{}; ///< Lines in a block collection, elements in a flow collection.
    };
    using Elements = std::vector<Element>;

    Elements elementsOf(const YamlNode &collection) const;
    void updateMember(const Element &member, const YamlValue &wanted, const YamlStyle &style);
    bool updateCollection(const YamlNode &node, const YamlValue &wanted, const YamlStyle &outer);
    QByteArrayList planMap(const YamlNode &map, Elements &members, const YamlValue &wanted, const YamlStyle &style);
    QByteArrayList planList(Elements &items, const YamlValue &wanted, const YamlStyle &style);
    void spliceBlock(const Elements &elements, const QByteArrayList &appended);
    void spliceFlow(const Elements &elements, const QByteArrayList &appended);

    void replaceMemberValue(const Element &member, const YamlValue &wanted, const YamlStyle &style);
    void replaceInline(const YamlNode &node, const YamlValue &wanted, YamlStyle style);
    void eraseLines(const Element &element);
    void collectAnchorsIn(const YamlNode &node);
    void releaseAliases(const YamlNode &node, const YamlStyle &outer, const TextLines &edit);

    const YamlNode &m_root;
    TextLines m_lines;
    QSet<QString> m_changedAnchors;
    Message m_blockingError;
};

} // namespace patchbay
