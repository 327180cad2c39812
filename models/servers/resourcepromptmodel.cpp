#include "models/servers/resourcepromptmodel.h"

#include "core/base/bytes/rawjson.h"
#include "core/base/text.h"
#include "core/base/workerpool.h"

#include <QRegularExpression>
#include <QUrl>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

const ClientContext windowTerms{"window", "patchbay"};

QByteArray schemaOf(const Json &item)
{
    Json schema;
    for (const QString &variable : variablesIn(textOf(member(item, "uriTemplate"))))
        schema["properties"][variable.toStdString()] = {{"type", "string"}};
    for (const Json &argument : member(item, "arguments")) {
        const QString name = textOf(member(argument, "name"));
        schema["properties"][name.toStdString()] = {{"type", "string"},
                                                    {"description", member(argument, "description")}};
        if (member(argument, "required") == true)
            schema["required"].push_back(name);
    }
    return schema.is_null() ? QByteArray() : dumpJson(schema);
}

QList<ResourcePromptModel::Item> itemsIn(const QByteArray &listing)
{
    const Result<Json> json = parseJson(listing);
    if (!json)
        return {};
    QList<ResourcePromptModel::Item> items;
    for (const char *field : {"resources", "resourceTemplates", "prompts"}) {
        for (const Json &item : member(*json, field))
            items.append({textOf(member(item, "name")),
                          textOf(member(item, item.contains("uri") ? "uri" : "uriTemplate")),
                          excerpt(textOf(member(item, "description")), 300), schemaOf(item)});
    }
    return items;
}

QRegularExpressionMatchIterator expressionsIn(const QString &uriTemplate)
{
    static const QRegularExpression expression(R"(\{([+#./;?&]?)([^{}]+)\})");
    return expression.globalMatch(uriTemplate);
}

QString nameIn(const QString &specification)
{
    return specification.section(u':', 0, 0).remove(u'*');
}

QString expanded(const QString &symbol, const QStringList &specifications, const Json &values)
{
    const bool keepsReserved = symbol == "+" || symbol == "#";
    const bool isNamed = symbol == ";" || symbol == "?" || symbol == "&";
    QStringList parts;
    for (const QString &specification : specifications) {
        const Json &value = member(values, nameIn(specification).toStdString());
        const qsizetype length = specification.contains(u':') ? specification.section(u':', 1).toInt() : -1;
        if (value.is_string())
            parts.append(
                (isNamed ? nameIn(specification) + u'=' : QString())
                + QUrl::toPercentEncoding(textOf(value).left(length), keepsReserved ? ":/?#[]@!$&'()*+,;=%" : ""));
    }
    const QString separator = keepsReserved || symbol.isEmpty() ? "," : symbol == "?" ? "&" : symbol;
    return (parts.isEmpty() || symbol == "+" ? QString() : symbol) + parts.join(separator);
}

} // namespace

Result<CallResult> withoutRefusal(const Result<CallResult> &result)
{
    if (!result || result->refusal.isEmpty())
        return result;
    const QString words = RawJson::read(result->refusal)["message"].toString();
    return Error{ErrorKind::Protocol, Message::tr("The server refused: %1").arg(excerpt(words, 500))};
}

ResourcePromptModel::ResourcePromptModel(Host &host, Kind kind, QObject *parent)
    : QAbstractTableModel(parent)
    , m_host(host)
    , m_kind(kind)
{}

void ResourcePromptModel::load(const QString &server)
{
    delete m_loading;
    beginResetModel();
    m_server = server;
    m_items.clear();
    m_problem = {};
    endResetModel();
    if (server.isEmpty())
        return;
    m_loading = new QObject(this);
    fetch(m_kind == Kind::Prompts ? QStringList{"prompts/list"}
                                  : QStringList{"resources/list", "resources/templates/list"});
}

void ResourcePromptModel::fetch(QStringList methods)
{
    if (methods.isEmpty()) {
        std::exchange(m_loading, nullptr)->deleteLater();
        emit loaded();
        return;
    }
    const ForwardRequest command{m_server, methods.takeFirst(), {}, "{}", windowTerms, true};
    m_host.send(command, m_loading, [this, methods, method = command.method](const Result<CallResult> &reply) {
        const Result<CallResult> listing = withoutRefusal(reply);
        if (!listing && !method.contains("templates")) // Many servers do not know that method.
            m_problem = listing.error().message;
        runInPool(
            m_loading, [json = listing ? listing->json : QByteArray()] { return itemsIn(json); },
            [this, methods](const QList<Item> &items) {
                append(items);
                fetch(methods);
            });
    });
}

void ResourcePromptModel::append(const QList<Item> &items)
{
    if (items.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + int(items.size()) - 1);
    m_items += items;
    endInsertRows();
}

ForwardRequest ResourcePromptModel::requestFor(const Item &item, const Json &values) const
{
    if (m_kind == Kind::Prompts)
        return {m_server, "prompts/get", {}, dumpJson({{"name", item.name}, {"arguments", values}}), windowTerms, true};
    return {m_server,    "resources/read",
            {},          dumpJson({{"uri", item.schema.isEmpty() ? item.uri : expandedTemplate(item.uri, values)}}),
            windowTerms, true};
}

QVariant ResourcePromptModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleTextRole))
        return {};
    const Item &item = m_items[index.row()];
    return excerpt(index.column() == NameColumn ? item.name
                   : m_kind == Kind::Prompts    ? item.description
                                                : item.uri,
                   300);
}

QVariant ResourcePromptModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return section == NameColumn ? tr("Name") : m_kind == Kind::Prompts ? tr("Description") : tr("URI");
    return role == Qt::TextAlignmentRole ? QVariant(int(Qt::AlignLeft | Qt::AlignVCenter)) : QVariant();
}

QStringList variablesIn(const QString &uriTemplate)
{
    QStringList names;
    for (const QRegularExpressionMatch &match : expressionsIn(uriTemplate))
        std::ranges::transform(match.captured(2).split(u','), std::back_inserter(names), nameIn);
    return names;
}

QString expandedTemplate(const QString &uriTemplate, const Json &values)
{
    QString uri;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : expressionsIn(uriTemplate)) {
        uri += uriTemplate.sliced(copied, match.capturedStart() - copied)
               + expanded(match.captured(1), match.captured(2).split(u','), values);
        copied = match.capturedEnd();
    }
    return uri + uriTemplate.sliced(copied);
}

} // namespace patchbay
